/* SPDX-License-Identifier: BSD-2-Clause */
/* Integer formatting where int is 16 bits and long is 32. */
/* test: run sets=all */
#include <stdio.h>
#include <string.h>
static char b[64];
int main(void)
{
    volatile int w = -6;
    sprintf(b, "%d %u %x", -32767 - 1, 65535u, 0x8001u);
    if (strcmp(b, "-32768 65535 8001") != 0)
        return 1;
    sprintf(b, "%d %ld %c %lx", 1, -2147483647L - 1, 'z', 0xFEDC0001UL);
    if (strcmp(b, "1 -2147483648 z fedc0001") != 0)
        return 2;
    if (sprintf(b, "[%*ld]", w, 70000L) != 8 || strcmp(b, "[70000 ]") != 0)
        return 3;
    return 0;
}
