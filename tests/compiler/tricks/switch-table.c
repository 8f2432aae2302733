/* SPDX-License-Identifier: BSD-2-Clause */
/* Small code has a table of bytes; fast code has one of addresses. */
/* test: compile -Os */
/* expect-asm[10]: \t\.byte\t\(\.L\d+-\.LCASE\d+\)/2 */

/* test: compile -O2 */
/* expect-asm[10]: \t\.long\t\.L\d+@c */
volatile int out[10];

#define CASE(n)                                                                                    \
    case n:                                                                                        \
        out[n] = (n) + 1;                                                                          \
        break;

void choose(int which)
{
    switch (which) {
        CASE(0)
        CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7) CASE(8) CASE(9) default : break;
    }
}
