#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# -mboard gives the core, the headers and the sources of a board.
# test: host sets=lib16cp_Os
. "$ROOT/tests/support/check.sh"

mkdir -p 'My, Board/include' tmp
cd 'My, Board'
printf '\357\273\277# core cr16c\r\ncore cr16cplus # the larger one\r\n' >board.conf
cat >memory.ld <<'END'
MEMORY {
    rom (rx) : ORIGIN = 0, LENGTH = 64K
    ram (rwx) : ORIGIN = 0x20000, LENGTH = 32K
}
END
printf '#define LEDS 4\nint board_leds(void);\n' >include/leds.h
printf '#include <leds.h>\nint board_leds(void) { return LEDS; }\n' >leds.c
cd ..
cat >main.c <<'END'
#include <leds.h>
#ifndef __CR16CP__
#error wrong core
#endif
int main(void) { return board_leds() + LEDS; }
END

for name in 'My, Board' './My, Board' '.\my, board'; do
    TMPDIR=tmp crcc -Os "-mboard=$name" main.c
    exits 8 crsim a.out
done
crcc -### -Os '-mboard=My, Board' main.c 2>commands
matches lib16cp_Os commands

refuses 'does not suit board' crcc -mcr16c '-mboard=My, Board' main.c
refuses '-mboard=absent: cannot read' crcc -mboard=absent main.c
echo 'syntax error' >'My, Board/broken.c'
refuses "board's .*broken.c" env TMPDIR=tmp crcc '-mboard=My, Board' main.c
equal "$(ls tmp)" ''
echo 'core z80' >'My, Board/board.conf'
refuses 'board.conf:1: the core must be' crcc '-mboard=My, Board' -c main.c
