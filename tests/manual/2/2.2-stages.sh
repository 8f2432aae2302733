#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The four stages, in order, and a.out.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

printf '#define STATUS 7\nint main(void) { return STATUS; }\n' >prog.c
crcc prog.c
exits 7 crsim a.out

crcc -E prog.c >step.i
crcc -S step.i
crcc -c step.s
crcc step.o -o stepwise
exits 7 crsim stepwise
