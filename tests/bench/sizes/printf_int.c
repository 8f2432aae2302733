/* SPDX-License-Identifier: BSD-2-Clause */
/* The peer gets its integer-only printf.
 * Picolibc: -Wl,--defsym=_vfprintf=___i_vfprintf
 */
#include <stdio.h>

static volatile int v = 42;

int main(void)
{
    printf("hello %d\n", v);
    return 0;
}
