#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# libd has every entry point of libhfp, all at one address, in a few bytes.
# test: host sets=all
set -eu
entry_points() {
    crnm -g --defined-only "$TOOLSET/$SET/$1.a" | awk 'NF == 3 { print $3 }' |
        grep -v -e ^___hfp_ -e ^___no_floating_point | sort
}
entry_points libhfp >real
entry_points libd >dummy
grep -q ^___addsf3 real
diff real dummy
test "$(crnm -g --defined-only "$TOOLSET/$SET/libd.a" | awk 'NF == 3 { print $1 }' | uniq | wc -l)" = 1
test "$(crsize -t "$TOOLSET/$SET/libd.a" | awk 'END { print $4 }')" -le 64
