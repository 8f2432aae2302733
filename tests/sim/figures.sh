#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Figures, the trace and the callgrind profile of a program whose costs are known.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

crcc -g "$HERE/programs/calls.sp" -o calls.x
crsim --function='l*' --function=main --function=early --figures=figures --trace=trace --callgrind=callgrind calls.x
row() {
    awk -v name="$1" '$2 == name { print $3, $4, $5, $6, $7, $8, $9 }' figures
}
# calls, cycles, worst, instructions, stack, own cycles, own instructions
equal "$(row leaf)" '3 12 4 6 0 12 6'
equal "$(row looper)" '2 69 48 32 2 61 28'
equal "$(row early)" '2 10 6 6 0 10 6'
equal "$(row main)" '1 119 119 51 10 36 11'

total() {
    awk -v name="$1" '$1 == name { print $2 }' figures
}
equal "$(wc -l <trace)" "$(total instructions)"
matches ' looper +subw .1,r2 +r2=3( |$)' trace

# Watching must not change what is measured.
crsim --stats calls.x 2>stats
matches "^$(total cycles) model cycles, $(total instructions) instructions, $(total stack) bytes" stats
crsim --function=looper calls.x 2>table
matches '^ +2 +34\.5 +48 +2  looper$' table
crsim --core=cr16cplus --function=leaf --function=looper calls.x 2>table
matches '^ +2 +33\.5 +47 +2  looper$' table

# The line after "calls=" is the callee's cost; all others add up to the whole run.
equal "$(awk '/^0x/ && !skip { sum += $3 } { skip = /^calls=/ } END { print sum }' callgrind)" \
    "$(total cycles)"
equal "$(awk '/^cfn=/ { name = $0 } /^calls=/ && name == "cfn=looper" { getline; print $3 }' callgrind |
    xargs)" '21 48'

# A recursive function's time is counted once in the profile.
printf '%s\n' 'int down(int n) { return n ? down(n - 1) : 0; }' 'int main(void) { return down(9); }' >down.c
crcc down.c -o down.x
crsim --profile=profile down.x
equal "$(awk '$NF == "down" { print $3 - $1, $4 }' profile)" '0 10'
matches ' - +-  start$' profile
