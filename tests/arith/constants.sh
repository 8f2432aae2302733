#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The tables of libc/math are what their generator writes.
# test: host
set -eu
"$ROOT/build/arith/write-constants"
test -s constants.h
for file in *.[ch]; do
    diff "$file" "$ROOT/libc/math/$file"
done
