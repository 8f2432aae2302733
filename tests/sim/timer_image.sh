#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The timer example from its ROM image, and the latency of its interrupt.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

crcc -O2 "$ROOT/examples/timer-interrupt/timer.c" -o timer.x
crobjcopy -O binary timer.x timer.bin
crsim --latency --board=timer.x --binary=0 timer.bin >output 2>latency
equal "$(cat output)" '32 ticks took 500 ms'
# From a wait, entry takes the frame's three transfers, the table's two, and two cycles.
matches '^ +17 +32 +7\.0 +7$' latency
