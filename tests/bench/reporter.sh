#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The reporter agrees with the cycle model, writes into a page, and fails when a program does.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

# It works at the top of a checkout, so give it one of its own.
mkdir build
ln -s "$TOOLSET" build/toolset
ln -s "$ROOT/tests" tests
report() {
    "$ROOT/build/bench/report" --no-peer --core cr16c --level O2 "$@"
}

printf 'Before.\n<!-- generated: runtime -->\nstale\n<!-- end -->\nAfter.\n' >page.md
refuses "no place for the block 'sizes'" report runtime sizes --only mul16x16 --document page.md >table
matches '^stale$' page.md
report runtime --only mul16x16 --seed 7 --document page.md >table
# movw, mulsw and jump: 1 + 4 + 3 cycles in 6 bytes, with no stack.
matches '^\| mul16x16 +\| +8 \| +8\.0 \| +8 \| +6 \| +0 \|' table
equal "$(cat page.md)" "$(printf 'Before.\n<!-- generated: runtime -->\n\n%s\n\n<!-- end -->\nAfter.' "$(cat table)")"

report corpus --only tree >table
matches '^\| tree +\| +[0-9]{5,} \|' table
echo 'int __wrap_verdict(void) { return 1; }' >wrong.c
crcc -c wrong.c
refuses 'tree \(cr16c, -O2\) ends with status 1' \
    report corpus --only tree --flags '-Wl,--wrap=verdict,wrong.o' >table
matches '^\| tree +\| +fails +\|' table
