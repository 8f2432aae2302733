# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# test: host
# Sources from Windows assemble to the same bytes as clean ones.
. "$ROOT/tests/asm/bare.sh"

mkdir -p 'My Inc/New'
printf '\357\273\277.macro twice n\r\n.word \\n, \\n\r\n.endm\r\n' >'My Inc/New/Table.Inc'
printf 'AB' >'My Inc/raw.bin'
{
    printf '\357\273\277# 1 \265s\r\n'
    printf '%s\r\n' '.include "my inc\new\table.inc"' 'label:' 'twice 7' 'br label' \
        '.incbin "MY INC\\RAW.BIN"'
} | build windows
equal "$(words windows.bin)" '0007 0007 1fee 4241'

printf '%s\n' '.include "new\TABLE.inc"' >searched.s
crasm -I 'My Inc' --MD searched.d searched.s -o searched.o
matches 'Inc/New/Table.Inc' searched.d
refuses 'new.TABLE.inc' crasm searched.s

: >'My Inc/New/table.INC'
refuses 'Table.Inc.*table.INC|table.INC.*Table.Inc' crasm -I 'My Inc' searched.s
