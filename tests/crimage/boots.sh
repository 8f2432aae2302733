#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A C program boots from each kind of image.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

crcc -O2 "$HERE/greeting.c" -o greeting.x
for extension in bin hex srec; do
    crimage greeting.x -o "greeting.$extension"
done
equal "$(crsim --board greeting.x --binary 0 greeting.bin)" booted
equal "$(crsim --board greeting.x greeting.hex)" booted
equal "$(crsim --board greeting.x greeting.srec)" booted
