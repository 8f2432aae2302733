#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -ffixed-REG, also where an instruction uses registers without naming them.
# test: host
. "$ROOT/tests/support/check.sh"

cat >prog.c <<'END'
struct block { int words[40]; } from, to;
extern volatile int v;
void g(void);
void copy(void) { to = from; }
void crowd(void)
{
    int a = v, b = v, c = v, d = v, e = v, f = v, h = v, i = v, j = v, k = v;
    g();
    v = a; v = b; v = c; v = d; v = e; v = f; v = h; v = i; v = j; v = k;
}
END
crcc -O2 -S prog.c
matches '\br8\b' prog.s
for level in -O0 -O2 -Os; do
    for register in r7 r8 r9 r10 r11 r12 r13; do
        crcc $level -ffixed-$register -S prog.c
        lacks "\\b$register\\b" prog.s
    done
    # loadm and storm go on from r5 to r8.
    crcc $level -ffixed-r8 -S prog.c
    lacks '(load|stor)mp?[[:space:]]+\$[5-8]' prog.s
    crcc $level -ffixed-r7 -S prog.c
    lacks stormp prog.s
done
for register in r0 r1 r2 r3 r4 r5 r6 ra; do
    refuses "$register" crcc -ffixed-$register -c prog.c
done
