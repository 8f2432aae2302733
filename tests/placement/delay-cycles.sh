#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# __delay_cycles(n) adds exactly n model cycles, on both sides of each change of form.
# test: host sets=lib16c_O,lib16cp_Os
# test-long: host sets=lib16c_Os,lib16cp_O 4294967295
. "$ROOT/tests/support/check.sh"

counts="$(seq 0 80) $(seq 131068 131084) $(seq 262132 262156) $(seq 4194300 4194316) $*"
counts=$(echo "$counts" | tr ' ' '\n' | sort -nu)
{
    for n in $counts; do
        echo "__attribute__((noipa)) void delay_$n(void) { __delay_cycles($n); }"
    done
    echo 'int main(void) {'
    for n in $counts; do echo "delay_$n();"; done
    echo '}'
} >delays.c

for level in '' -O0; do
    # shellcheck disable=SC2086
    crcc $SET_FLAGS $level delays.c
    crsim '--function=delay_*' --figures=figures a.out
    sed -n 's/^function.delay_//p' figures | sort -n |
        awk 'NR == 1 { empty = $3 } { printf "%.0f\n", $3 - empty }' >measured
    equal "$(cat measured)" "$counts"
done

for argument in n -1 4294967296; do
    echo "void f(int n) { __delay_cycles($argument); }" >bad.c
    refuses 'needs a constant' crcc -O2 -c bad.c
done
