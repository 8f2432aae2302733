#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Re-entrancy needs this of libhfp, libd and the integer routines.
# test: host sets=all
set -eu
for archive in libhfp libd; do
    crsize "$TOOLSET/$SET/$archive.a" | sed 1d
done >sizes
find "$ROOT/libc/integer" -name '*.c' -o -name '*.sp' | sed 's|.*/||; s/\..*/.o/' >members
crsize "$TOOLSET/$SET/libc.a" | grep -wF -f members >>sizes
grep -q 'udivrem32\.o' sizes
grep -q 'unpack\.o' sizes
awk '$2 + $3 != 0 { print $6 " has writable data"; failed = 1 } END { exit failed }' sizes
