#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Exit statuses, exit.cod, and what a fault reports.
# test: host sets=lib16c_O,lib16cp_O
. "$ROOT/tests/support/check.sh"

source=$HERE/programs/faults.c
# shellcheck disable=SC2086
crcc $SET_FLAGS -g "$source" -o faults.x
line_of() {
    echo "faults.c:$(grep -n -F "/* $1 */" "$source" | cut -d: -f1)\$"
}
faults() {
    exits 126 crsim --max-cycles=1000000 faults.x "$1" 2>report
    matches "^crsim: faults.x: $2" report
}

exits 7 crsim faults.x 7
equal "$(cat exit.cod)" 7
exits 1 crsim faults.x 256
equal "$(cat exit.cod)" 256
exits 255 crsim --no-exit-file faults.x -1
equal "$(cat exit.cod)" 256
echo kept >elsewhere
ln -sf elsewhere exit.cod
crsim faults.x 0
equal "$(cat elsewhere exit.cod | xargs)" 'kept 0'

faults write 'write to 0x000010, which is ROM, at 0x[0-9a-f]+ in poke$'
matches "#0 .* in poke at .*$(line_of 'in poke')" report
matches "#1 .* in middle at .*$(line_of 'in middle')" report
matches "#2 .* in main at .*$(line_of 'in main')" report
matches '#3 .* in start$' report
[ ! -e exit.cod ] || fail "exit.cod outlived a fault"

faults recursion 'stack overflow .* in recurse$'
matches 'and [0-9]+ more' report
faults array 'stack overflow .* in take_stack$'
faults division 'unhandled DVZ trap \(division by zero\)'
matches "in main at .*$(line_of 'the division')" report
faults irq4 'write to 0x000010'
matches "#2 .* in __vector_20 at .*$(line_of 'in the handler')" report
matches '<interrupt 20>' report
matches '#3 .* in raise_irq' report
faults irq5 'interrupt stack overflow .* in __vector_21$'
faults irq6 'unhandled interrupt 22 at .* in raise_irq$'

exits 124 crsim --max-cycles=10 faults.x 2>report
matches 'cycle limit reached at 0x' report

# A call that longjmp cuts short ends there, so it costs the same whatever follows.
crsim --function=jump_out faults.x 0 2>short
exits 126 crsim --function=jump_out faults.x recursion 2>long
equal "$(tail -n 1 long)" "$(tail -n 1 short)"

# shellcheck disable=SC2086
crcc $SET_FLAGS "$HERE/programs/motor.cc" -o motor.x
exits 126 crsim --function='Motor::*' motor.x 2>report
matches 'which is ROM, at 0x[0-9a-f]+ in Motor::turn\(int\)$' report
matches '^ +1 .* Motor::turn\(int\)$' report
