#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The error of the math kernels, and their errno; see check/accuracy.h.
# test: host sets=lib16c_O,lib16c_Os 2000000 2000000
# test-long: host sets=lib16c_O,lib16c_Os timeout=40000 4294967296 300000000
set -eu
checker=$ROOT/build/arith/check-${SET##*_}
for function in sqrtf sinf cosf tanf atanf expf logf; do
    "$checker" accuracy $function "$1"
done
for function in atan2f powf; do
    "$checker" accuracy $function "$2"
done
