#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Fuzzes the making of images, from a fixed seed, within the given limit.
# test: host -runs=20000
# test-long: host timeout=3600 -max_total_time=600
. "$ROOT/tests/crimage/fixture.sh"

mkdir corpus
crimage regions.x -o regions.hex
for options in '\0011\0000' '\0031\0002' '\0211\0005' '\0044\0310'; do
    for program in regions.x regions.hex; do
        { cat $program && printf '%b' "$options"; } >"corpus/$program$options"
    done
done
"$ROOT/build/tests/crimage-fuzz" -seed=1 -close_fd_mask=1 "$1" corpus 2>log || fail "$(tail -n 60 log)"
matches '^Done [0-9]+ runs' log
grep '^Done' log
