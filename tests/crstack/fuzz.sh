#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Fuzzes hint files and programs, from a fixed seed, within the given limit.
# test: host sets=lib16c_O -runs=3000
# test-long: host sets=lib16c_O timeout=3600 -max_total_time=600
. "$ROOT/tests/support/check.sh"

mkdir corpus
crcc -O2 '-DSHAPE=table() + labels() + pointer() + ping(3) + array() + jumps()' "$HERE/shapes.c" \
    -Wl,-S,-n -o seed.x
crcc -O2 -DINTERRUPTS -DNESTING -DINSTALLED "$HERE/handlers.c" -Wl,-S,-n -o corpus/handlers.x
cat >seed.hints <<'END'
calls pointer shapes.c:s* @others @any @constructors @destructors
direct l[a]rge
recursion p?ng 3
nesting __vector_* 2
dynamic array 100
depth 0x2e 0x40
END
cp seed.x seed.hints corpus
"$ROOT/build/tests/crstack-fuzz" -seed=1 -close_fd_mask=1 -timeout=20 "$1" corpus 2>log ||
    fail "$(tail -n 60 log)"
matches '^Done [0-9]+ runs' log
grep '^Done' log
