/* SPDX-License-Identifier: BSD-2-Clause */
/* size_t and pointers wider than int: no length may pass through an int. Needs about 70K of RAM. */
/* test: run sets=all -Wno-format-truncation */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static char big[70000L];
static int cmp(const void *a, const void *b)
{
    return *(const char *)a - *(const char *)b;
}
int main(void)
{
    char b[24];
    void *p = 0;
    char key = 'y';
    volatile size_t n = 69999L;
    memset(big, 'x', n);
    if (strlen(big) != 69999UL)
        return 1;
    big[69998L] = 'y';
    if ((char *)memchr(big, 'y', n) - big != 69998L)
        return 2;
    if (bsearch(&key, big, n, 1, cmp) != big + 69998L)
        return 3;
    memmove(big + 1, big, n - 1);
    if (big[69998L] != 'x')
        return 4;
    if (snprintf(big, 0x10000L + n % 2, "%s", "abc") != 3 || strcmp(big, "abc") != 0)
        return 5;
    sprintf(b, "%zu %d", (size_t)n, 4);
    if (strcmp(b, "69999 4") != 0)
        return 6;
    sprintf(b, "%p", (void *)(big + 69000L));
    return sscanf(b, "%p", &p) != 1 || p != big + 69000L ? 7 : 0;
}
