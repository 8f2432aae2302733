/* SPDX-License-Identifier: BSD-2-Clause */
/* Operators call the routines that the manual names (4.1.1, 4.4, 4.5). */
/* test: compile -O0 */
/* test: compile -Os */
/* expect-asm: __fast_quo$ */
/* expect-asm: __fast_uquo$ */
/* expect-asm: __fast_rem$ */
/* expect-asm: __fast_urem$ */
/* expect-asm: ___divsi3$ */
/* expect-asm: ___udivsi3$ */
/* expect-asm: ___modsi3$ */
/* expect-asm: ___umodsi3$ */
/* expect-asm: ___mulsi3$ */
/* expect-asm: ___addsf3$ */
/* expect-asm: ___ltsf2$ */
/* expect-asm[0]: df[23]$ */
#define OPERATOR(name, type, op)                                                                   \
    type name(type a, type b)                                                                      \
    {                                                                                              \
        return a op b;                                                                             \
    }

OPERATOR(quo, int, /)
OPERATOR(uquo, unsigned, /)
OPERATOR(rem, int, %)
OPERATOR(urem, unsigned, %)
OPERATOR(divsi, long, /)
OPERATOR(udivsi, unsigned long, /)
OPERATOR(modsi, long, %)
OPERATOR(umodsi, unsigned long, %)
OPERATOR(mulsi, long, *)
OPERATOR(add, double, +)

int less(float a, float b)
{
    return a < b;
}
