#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Fuzzes the reader of argument files, from a fixed seed, within the given limit.
# test: host -runs=100000
# test-long: host timeout=3600 -max_total_time=600
. "$ROOT/tests/support/check.sh"

mkdir corpus
printf '\357\273\277-I"a b\\\\" \047-DX="y"\047\r\n-DZ=\\"c\\d\\" @more\032' >corpus/seed
"$ROOT/build/tests/driver-fuzz" -seed=1 "$1" corpus 2>log || fail "$(tail -n 60 log)"
matches '^Done [0-9]+ runs' log
grep '^Done' log
