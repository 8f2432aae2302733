#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Scripts and names as they were written on Windows.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

mkdir Obj 'My Scripts' Lib
echo 'int buffer[4]; int extra(void); int main(void) { return buffer[3] + extra(); }' >main.c
echo 'int extra(void) { return 0; }' >extra.c
crcc -fno-common -c main.c -o Obj/Main.o
crcc -c extra.c
crar rc Lib/libExtra.a extra.o

printf '\357\273\277/* caf\351 */\r\nMEMORY {\r\n rom: ORIGIN=0, LENGTH=0x8000\r\n%s\r\n%s\r\n}\r\n\032' \
    'ram: ORIGIN=0x10000, LENGTH=0x1000' 'slow: ORIGIN=0x20000, LENGTH=0x100' >'My Scripts/Map.def'
printf '%s\r\n' 'INCLUDE "my scripts\MAP.DEF"' 'SEARCH_DIR(.\lib)' '_one = 1' \
    'SECTIONS { .slow : { OBJ\main.O(.bss) } > slow }' >Link.def
quietly crld 'obj\MAIN.o' -T LINK.DEF -lextra -lstart -lc -o a.x
run a.x
lies a.x _buffer 0x20000 0x20100

# A pattern may leave out the directory, or have a star after it.
for pattern in main.o 'Obj/*.o' 'Obj\*.o'; do
    printf 'INCLUDE "My Scripts/Map.def" SECTIONS { .slow : { %s(.bss) } > slow }' "$pattern" >b.def
    quietly crld Obj/Main.o extra.o -T b.def -lstart -lc -o a.x
    lies a.x _buffer 0x20000 0x20100
done

mkdir Board
cp 'My Scripts/Map.def' Board/MEMORY.LD
printf '\357\273\277# Comment\rstack-size 0x120 # bytes\r\n' >Board/Board.conf
crld Obj/Main.o extra.o '--board=.\board' --memory-report -lstart -lc -o a.x >report.txt
matches ' 288  stack$' report.txt

cp Link.def link.def
refuses '(Link.def or link.def|link.def or Link.def)' crld Obj/Main.o -T LINK.DEF -o a.x
printf 'S\000E\000' >wide.def
refuses 'wide.def: .*8-bit text' crld Obj/Main.o -T wide.def -o a.x
