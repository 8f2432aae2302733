#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Global and local register variables, with the example.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

cat >x.c <<'END'
register int globreg __asm__("REGISTER");
int seen;
bar() { globreg = 42; lose(); }
foo() { seen = globreg; }
main() { int saved = globreg; bar(); globreg = saved; return seen; }
END
cat >y.c <<'END'
volatile int v;
lose()
{
    int a = v, b = v, c = v, d = v, e = v, f = v, g = v, h = v, i = v;
    foo();
    v = a; v = b; v = c; v = d; v = e; v = f; v = g; v = h; v = i;
}
END
for register in r7 r8 r9 r10 r11 r12 r13; do
    sed "s/REGISTER/$register/" x.c >with.c
    for level in -O0 -O2; do
        crcc -w $level -c with.c
        crcc -w $level -ffixed-$register -c y.c
        crcc with.o y.o
        exits 42 crsim a.out
    done
done

# A pointer in r9 takes r10 with it.  The library keeps both.
cat >pointer.c <<'END'
#include <stdio.h>
register int *foo __asm__("r9");
int cells[2] = { 3, 4 };
__attribute__((noipa)) void step(void) { foo++; }
int main(void) { char text[9]; foo = cells; sprintf(text, "%x", *foo); step(); return *foo; }
END
crcc -O2 pointer.c
exits 4 crsim a.out

# The register is not saved, and a store that looks dead stays.
printf 'register int g __asm__("r11");\nvoid f(void) { g = 5; }\n' >store.c
crcc -O2 -S store.c
matches 'movw.*5, ?r11' store.s
lacks 'push|pop' store.s

echo 'register int g __asm__("r11") = 1;' >initial.c
refuses 'initial value' crcc -c initial.c

cat >local.c <<'END'
int f(int n)
{
    register int local __asm__("r8") = n;
    __asm__("addw %0, %0" : "+r"(local));
    return local;
}
int main(void) { return f(4); }
END
crcc -O2 --keep_asm -c local.c
matches 'addw r8, r8' local.s
matches 'push' local.s
crcc local.o
exits 8 crsim a.out
