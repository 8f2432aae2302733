/* SPDX-License-Identifier: BSD-2-Clause */
/* A value stays in a scratch register across a call that is known to spare it. */
/* test: compile -O2 */
/* expect-asm[0]: \tpush\t\$ */
__attribute__((noinline)) static int next(int value)
{
    return value * 3 + 1;
}

int sum(int a, int b, int kept)
{
    return next(a + b) + kept;
}
