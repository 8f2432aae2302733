#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# What small data costs, and its limits.
# test: host sets=lib16cp_O
. "$HERE/common.sh"

cat >cost.c <<'END'
volatile int padding[40] = { 1 };
volatile int count, table[8];
static __attribute__((noinline)) int scalar(void) { count = 3; return count; }
static __attribute__((noinline)) int element(int i) { return table[i]; }
int main(void) { return scalar() + element(padding[0]); }
END
crcc -O2 -mcr16cplus -mdata-model=near -c cost.c
crcc -O2 -mcr16cplus cost.o
near_scalar=$(bytes_of scalar) near_element=$(bytes_of element)
crcc -O2 -mcr16cplus -msmall-data -T "$HERE/small-data.ld" cost.c
exits 3 crsim a.out
equal "$(address_of count | cut -c 1-4)" 5000
[ "$(bytes_of scalar)" -le "$near_scalar" ] || fail 'a scalar costs more than near data'
[ "$(bytes_of element)" -le "$near_element" ] || fail 'an element costs more than near data'

# Common symbols still merge.
echo 'int shared; void set(void) { shared = 6; }' >one.c
echo 'int shared; void set(void); int main(void) { set(); return shared; }' >two.c
crcc -mcr16cplus -msmall-data -T "$HERE/small-data.ld" one.c two.c
exits 6 crsim a.out

echo 'char a[40000], b[40000]; int main(void) { return a[1] + b[1]; }' >large.c
refuses '[Ss]mall' crcc -mcr16cplus -msmall-data -T "$HERE/small-data.ld" large.c
echo 'int outside = 1;' >outside.c
echo 'extern int outside; int own = 1; int main(void) { return outside + own; }' >inside.c
crcc -mcr16cplus -c outside.c
refuses '_outside' crcc -mcr16cplus -msmall-data -T "$HERE/small-data.ld" inside.c outside.o

refuses r12 crcc -msmall-data -ffixed-r12 -c one.c
echo 'register long mine __asm__("r12"); void f(void) {}' >taken.c
refuses r12 crcc -msmall-data -c taken.c
echo 'void f(void) { __asm__ volatile("" : : : "r12"); }' >taken.c
refuses r12 crcc -msmall-data -c taken.c
