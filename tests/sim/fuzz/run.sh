#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A short run of each libFuzzer target, from a fixed seed.  long.sh runs them for ten minutes each.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir image board machine
crcc -O2 -g "$HERE/../programs/calls.sp" -o seed.x
crobjcopy -O ihex seed.x image/seed.hex
crobjcopy -O srec seed.x image/seed.srec
crobjcopy --dump-section .crkit.board=board/seed seed.x image/seed.x
# Each vector's words, after the byte that chooses the machine.
sed -n 's/^\([0-9a-f ]*\) |.*/\1/p' "$HERE/../vectors.txt" | sort -u | while read -r words; do
    escapes='\0010'
    for word in $words; do
        escapes=$escapes$(printf '\\0%o\\0%o' $((0x$word % 256)) $((0x$word / 256)))
    done
    printf '%b' "$escapes" >"machine/$words"
done

for target in image board machine; do
    "$ROOT/build/tests/sim-fuzz-$target" -seed=1 -len_control=0 "${FUZZ_LIMIT:--runs=3000}" -close_fd_mask=3 \
        -dict="$HERE/words.dict" -print_final_stats=1 "$target" 2>"$target.log" ||
        fail "$(tail -n 60 "$target.log")"
    matches '^Done [0-9]+ runs' "$target.log"
    echo "$target: $(grep '^Done' "$target.log")"
done
