/* SPDX-License-Identifier: BSD-2-Clause */
/* The handler of the example saves the one register that it uses, and ends with retx. */
/* test: compile -O2 */
/* expect-asm[1]: push\s+\$1, ?r0$ */
/* expect-asm[1]: \bpush */
/* expect-asm: pop\s+\$1, ?r0\n(\s+\.cfi.*\n)*\s+retx */
/* expect-asm[0]: jump|popret */
extern volatile int ticks;

#pragma interrupt(clock_int)
void clock_int(void)
{
    ticks = ticks + 1;
}
