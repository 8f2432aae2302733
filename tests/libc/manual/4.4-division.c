/* SPDX-License-Identifier: BSD-2-Clause */
/* The routines by their names, and then the trap on division by zero. */
/* test: run sets=all */
/* expect-status: 6 */
#include "check.h"

int _fast_quo(int, int);
int _fast_uquo(unsigned, unsigned);
int _fast_rem(int, int);
int _fast_urem(unsigned, unsigned);
long __divsi3(long, long);
unsigned long __udivsi3(unsigned long, unsigned long);
long __modsi3(long, long);
unsigned long __umodsi3(unsigned long, unsigned long);

__attribute__((trap)) void __vector_dvz(void)
{
    _exit(6);
}

int main(void)
{
    CHECK(_fast_quo(-47, 10) == -4 && _fast_rem(-47, 10) == -7);
    CHECK(_fast_uquo(65535U, 10) == 6553 && _fast_urem(65535U, 10) == 5);
    CHECK(__divsi3(-700001, 10) == -70000 && __modsi3(-700001, 10) == -1);
    CHECK(__udivsi3(4000000009UL, 10) == 400000000 && __umodsi3(4000000009UL, 10) == 9);
    _fast_quo(1, 0);
    return 1;
}
