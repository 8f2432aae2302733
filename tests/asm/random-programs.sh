# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host 1 40
# test-long: host timeout=3600 41 3000
# Usage: random-programs.sh FIRST-SEED LAST-SEED.  See random-program.c.
. "$ROOT/tests/asm/bare.sh"
program=$ROOT/build/tests/asm-random-program

# link_and_check NAME ARGUMENT...
link_and_check() {
    name=$1
    shift
    bare_link --defsym zero=0 "$@" -o "$name.x"
    crobjcopy -O binary "$name.x" "$name.bin"
    crnm -n -S "$name.x" | "$program" "$seed" "$items" check "$name.bin"
}

for seed in $(seq "$1" "$2"); do
    # The larger programs cross the limits of the 4-byte forms.
    items=$((seed % 10 == 0 ? 18000 : 1200))
    for file in 0 1; do
        "$program" "$seed" "$items" $file >$file.s
        crasm $file.s -o $file.o
        crasm -g $file.s -o $file-g.o
    done
    link_and_check plain --no-relax 0.o 1.o
    link_and_check relaxed 0.o 1.o
    [ "$(wc -c <relaxed.bin)" -lt "$(wc -c <plain.bin)" ] || fail "seed $seed: nothing shrank"
    crld -r 0.o 1.o -o both.o
    link_and_check joined both.o

    link_and_check debugged 0-g.o 1-g.o
    cmp relaxed.bin debugged.bin
    # The line table follows the code: each branch is on the line that has its label.
    grep -n ':.bne' 0.s | tail -n 2 | while IFS=: read -r line label _; do
        equal "$(craddr2line -s -e debugged.x "$(address "$label" debugged.x)")" "0.s:$line"
    done
done
