#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# What the libraries call through pointers is counted without hints from the user.
# test: host sets=lib16c_O,lib16cp_Os
. "$ROOT/tests/crstack/compare.sh"

for deepest in 0 1 2 3 4 5; do
    # shellcheck disable=SC2086 # Several options.
    crcc $SET_FLAGS -KFemulation -DDEEPEST=$deepest "$HERE/callbacks.c" -o callbacks.x
    covers callbacks.x
    [ $deepest = 0 ] || [ "$(measured stack)" -gt 2000 ] || fail "callback $deepest did not run"
done
