#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Usage: compare.sh COUNT [FIRST-SEED]
# Random programs from Csmith must print the same hash however they are compiled.  The reference is
# CR16C at -O0; against it run this set's own options, and the set with one further option in turn.
# Each set has its own seeds, and goes on until COUNT programs that end in time have agreed.
# test: host sets=lib16c_Os,lib16cp_far_O 6
# test-long: host sets=all timeout=14400 500
. "$ROOT/tests/support/check.sh"

wanted=$1
seed=${2:-$(grep -n "^$SET " "$ROOT/sets.txt" | cut -d: -f1)00000}
agreed=0
printf 'integer size = 2\npointer size = 4\n' >platform.info

# run CYCLES OPTION...: prints the program's hash.
run() {
    cycles=$1
    shift
    crcc -w -I"$HERE" -I/usr/include/csmith "$@" program.c || fail "seed $seed: crcc $* failed"
    crsim --no-exit-file "--max-cycles=$cycles" a.out
}

# agrees OPTION...
agrees() {
    found=$(run 400000000 "$@") || fail "seed $seed: status $? with $*"
    [ "$found" = "$reference" ] || fail "seed $seed: $found with $*, but $reference with -O0"
}

while [ $agreed -lt "$wanted" ]; do
    seed=$((seed + 1))
    csmith --seed $seed --no-argc --max-funcs 4 --max-block-depth 3 --max-array-dim 2 \
        --max-array-len-per-dim 5 >program.c

    status=0
    reference=$(run 20000000 -O0 2>messages) || status=$?
    [ $status != 124 ] || continue
    [ $status = 0 ] || fail "seed $seed: status $status with -O0: $(cat messages)"

    case $((seed % 6)) in
    0) level=-O0 ;;
    1) level=-O1 ;;
    2) level=-O3 ;;
    3) level=-flto ;;
    4) level=-mmac ;;
    5) level=-msmall-data ;;
    esac
    # shellcheck disable=SC2086
    agrees $SET_FLAGS
    # shellcheck disable=SC2086
    agrees $SET_FLAGS $level
    agreed=$((agreed + 1))
done
echo "$agreed programs agree, up to seed $seed"
