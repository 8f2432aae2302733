#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# printf, scanf, strtod, strtol and the calendar agree with the host's C library on seeded cases.
# test: host sets=all 2000
# test-long: host sets=all timeout=1800 300000
. "$ROOT/tests/support/check.sh"

"$ROOT/build/tests/libc/make-cases" "$1" >cases.txt
# shellcheck disable=SC2086 # The flags are several words.
crcc $SET_FLAGS -KFemulation "$HERE/against_host.c" -o program
crsim --max-cycles=$(($1 * 1000000)) program >answered.txt
equal "$(cat answered.txt)" "$(wc -l <cases.txt)"
