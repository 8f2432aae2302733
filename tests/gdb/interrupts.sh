# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host sets=lib16c_O timeout=60 -O0
# test: host sets=lib16c_O timeout=60 -O2
# Backtraces through handlers and assembly, stepping with interrupts pending, and faults.
. "$ROOT/tests/gdb/session.sh"

compile "$1" "$HERE/interrupts.c" "$HERE/routines.sp"

debug <<'END'
break count_tick
run
backtrace
#> ^#0 +count_tick \(\)
#> ^#1 .* in __vector_17 \(\)
#> ^#2 +<signal handler called>
#> ^#3 .*await_tick \(\)
#> ^#4 .* in without_cfi \(\)
#> ^#5 .* in with_cfi \(\)
#> ^#6 .* in main \(\)
print $psr
#> = \[ [A-Z ]*E \]$
frame 3
print $psr
#> E I \]$
frame 5
print $r7
#> = 1234$
delete
frame 1
finish
#> await_tick \(\) at

# Hold interrupts off until one is pending, then step: it is served, but unseen.
break take_steps
continue
set $psr = (short) $psr & ~0x800
call idle()
set $before = ticks
set $psr = (short) $psr | 0x800
next
#> steps = 2;
print ticks > $before
#> = 1$
next
#> steps = 3;

continue
#> SIGTRAP
continue
#> 0xe00000
#> SIGSEGV
#> main \(\) at
END

# With no debugger, the stop comes with a backtrace.
exits 126 crsim program.x 2>messages
matches 'main.*interrupts\.c:[0-9]+' messages
