#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# --keep_asm and --c_src_interlist.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir out
printf 'volatile int port;\nint main(void)\n{\n    port = 3; /* the note */\n    return port;\n}\n' >prog.c
crcc -O2 -c prog.c -o plain.o
crcc -O2 -c --keep_asm prog.c -o out/kept.o
cmp plain.o out/kept.o
matches '^_main:' out/kept.s
lacks 'the note' out/kept.s

crcc -O2 --c_src_interlist prog.c
exits 3 crsim a.out
grep -A2 'port = 3; /\* the note' prog.s >after
matches storw after
crasm prog.s
cmp plain.o prog.o

rm prog.s
crcc -S --c_src_interlist prog.c
matches 'the note' prog.s
