#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Serial boot, against a model of the ROM; what arrives then runs on the simulated chip.
# test: host sets=lib16cp_O
. "$ROOT/tests/support/check.sh"
rom=$ROOT/build/tests/boot-rom

crcc -O2 -mboard=sc14441 "$HERE/greeting.c" -o greeting.x
"$rom" sound received.bin crimage greeting.x --send >log
matches '^Sent and started [0-9]+ bytes' log
# With no debugger to tell, the program ends by halting the chip.
exits 126 crsim --board greeting.x --binary 0x10080 received.bin >output 2>halt </dev/null
matches '^booted' output

refuses 'refuses an image' "$rom" refusing started.bin crimage greeting.x --send
refuses 'arrived damaged' "$rom" noisy-line started.bin crimage greeting.x --send
refuses 'timed out waiting for the boot ROM' "$rom" silent started.bin crimage greeting.x --timeout 1 --send
crcc -O2 -mcr16cplus "$HERE/greeting.c" -o elsewhere.x
refuses 'enters an image at 0x10080' "$rom" sound started.bin crimage elsewhere.x --send
[ ! -e started.bin ] || fail "a refused image was started"
refuses 'not a serial port' crimage greeting.x --send log
