#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Fuzzes crld's own parsers, from a fixed seed, within the given limit.
# test: host -runs=30000
# test-long: host timeout=3600 -max_total_time=600
. "$ROOT/tests/support/check.sh"

mkdir corpus
cp "$HERE/../manual.def" "$HERE/../gnu.ld" "$ROOT/boards/template/board.conf" corpus
"$ROOT/build/tests/link-fuzz" -seed=1 -max_len=1024 "$1" corpus 2>log || fail "$(tail -n 60 log)"
matches '^Done [0-9]+ runs' log
grep '^Done' log
