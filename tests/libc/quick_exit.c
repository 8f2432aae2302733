/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run */
/* expect-status: 5 */
/* expect-output: second */
/* expect-output: first */
#include <stdio.h>
#include <stdlib.h>

static void first(void)
{
    puts("first");
}

static void second(void)
{
    puts("second");
}

int main(void)
{
    if (at_quick_exit(first) || at_quick_exit(second) || atexit(abort))
        return 1;
    quick_exit(5);
}
