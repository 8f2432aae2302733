#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The compiler's instruction lengths add up to what the assembler makes.
# test: host sets=lib16c_O,lib16cp_near_Os
# shellcheck source=tests/support/check.sh
. "$ROOT/tests/support/check.sh"

for level in -O1 -O2 -Os; do
    for source in constants products; do
        # shellcheck disable=SC2086
        crcc $SET_FLAGS $level -fno-function-sections -I "$ROOT/tests/support" -S -dp \
            "$HERE/values/$source.c" -o code.s
        crasm code.s -o code.o
        made=$(crsize -A code.o | awk '$1 == ".text" { print $2 }')
        counted=$(sed -n 's/.*\[c=[0-9]* l=\([0-9]*\)\].*/\1/p' code.s | awk '{ n += $1 } END { print n }')
        # A branch at the edge of its range is counted in its longer form.
        if [ "$counted" -lt "$made" ] || [ "$counted" -gt $((made + made / 100)) ]; then
            echo "$source.c at $level: counted $counted bytes, assembled $made" >&2
            exit 1
        fi
    done
done
