#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Names in options, written for Windows.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir -p Src Obj Lib 'Include Files'
echo '#define STATUS 6' >'Include Files/Status.h'
printf '#include <status.h>\nint part(void);\nint main(void) { return STATUS + part(); }\n' >Src/MAIN.C
# shellcheck disable=SC2016 # An immediate operand.
printf '\t.globl _part\n_part:\tmovw $3, r0\n\tjump (ra)\n' >Src/Part.s

crcc -c "-Iinclude files\\" 'src\main.c' -o 'obj\main.o' -MD -MF 'obj\main.d'
matches 'Src/MAIN.C' Obj/main.d
crasm 'src\part.s' -o 'OBJ\part.o'
crar rc 'lib\libPart.a' 'obj\part.o'
crcc 'OBJ\MAIN.O' '-L.\lib' -lPart '-Wl,-Map=obj\prog.map' -o 'obj\prog'
exits 9 crsim Obj/prog
matches part.o Obj/prog.map
crld 'obj\main.o' '-Llib' -lpart -lstart -lc -o 'obj\direct'
exits 9 crsim Obj/direct
crsize 'obj\prog' >sizes
matches Obj/prog sizes

# An output is named as its source was typed, and overwrites no file of another case.
echo precious >MAIN.o
crcc -c '-Iinclude files' 'src\main.c' 'src\part.s'
crasm 'src\PART.S'
equal "$(cat MAIN.o)" precious
ls main.o part.o PART.o

# DOS names are in capitals, but MAIN.C is still C.
crcc -c '-Iinclude files' Src/MAIN.C -o upper.o
crnm upper.o >symbols
matches 'U _part$' symbols

# A macro's text is not a path.
printf 'TEXT\n' >text.c
equal "$(crcc -E -P '-DTEXT=src\a' text.c)" 'src\a'
equal "$(crcc -E -P '-Wp,-DTEXT=src\a' text.c)" 'src\a'

cp Src/MAIN.C Src/Main.c
refuses 'Src/MAIN.C' crcc -c 'src\main.c'
matches 'Src/Main.c' refusal.txt
refuses 'src2/none.c: No such file' crcc -c 'src2\none.c'
