/* SPDX-License-Identifier: BSD-2-Clause */
/* Impossible requests fail and leave the heap usable. */
/* test: run sets=all */
#include <stdlib.h>
#include <string.h>
static void *volatile r;
int main(void)
{
    volatile size_t top = (size_t)-1;
    static char *p;
    p = malloc(24);
    if (!p)
        return 1;
    strcpy(p, "still here");
    if ((r = malloc(top)) != 0)
        return 2;
    if ((r = malloc(top - 6)) != 0)
        return 3;
    if ((r = malloc(top / 2 + 9)) != 0)
        return 4;
    if ((r = calloc(top / 4 + 2, 4)) != 0)
        return 5;
    if ((r = realloc(p, top - 2)) != 0)
        return 6;
    return strcmp(p, "still here") != 0 || (r = malloc(24)) == 0 ? 7 : 0;
}
