#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Link the routines of a set into the harness, and run the checker on them; see check/main.c.
# test: host sets=all results integer 20000
# test: host sets=lib16c_O,lib16c_Os results float 1000000
# test: host sets=near,cr16cplus results float 20000
# test: host sets=all results math 20000
# test: host sets=lib16c_O,lib16c_Os results library 5000
# test: host sets=cr16c+standard,far reentrancy integer 20
# test: host sets=cr16c+standard,far reentrancy float 100
# test: host sets=cr16c+standard,far reentrancy math 4
# test-long: host sets=lib16c_O,lib16c_Os timeout=40000 results integer 20000000
# test-long: host sets=lib16c_O,lib16c_Os timeout=40000 results float 100000000
# test-long: host sets=all timeout=40000 results math 3000000
# test-long: host sets=lib16c_O,lib16c_Os timeout=40000 results library 3000000
set -eu
checker=$ROOT/build/arith/check-${SET##*_}
wanted=$("$checker" names "$2" | sed 's/^/-Wl,-u,_/')
# shellcheck disable=SC2086 # lists of options
crcc $SET_FLAGS -KFemulation $wanted -Wl,-u,_errno,-u,_abort,-u,_intruder \
    "$HERE/harness.sp" "$HERE/pointer_results.c" -o harness.x
exec "$checker" "$@" harness.x
