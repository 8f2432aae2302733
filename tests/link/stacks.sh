#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The stacks and the heap: their options, the report, and what is derived for a user's script.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

cat >main.c <<'END'
#include <stdlib.h>
#include <string.h>
extern char __HEAP_START[], __HEAP_MAX[];
volatile char zeros[100];
int main(void)
{
    long total = 0;
    for (char *block; (block = malloc(60)) != NULL; total += 60)
        memset(block, 0xff, 60);
    return zeros[99] || total == 0 || total > __HEAP_MAX - __HEAP_START;
}
END
crcc -O2 -fno-builtin -c main.c
map='MEMORY { rom : ORIGIN = 0, LENGTH = 16K  ram : ORIGIN = 0x10000, LENGTH = 8K }'
echo "$map" >map.ld

crcc main.o -T map.ld -Wl,--stack-size=1K,--istack-size=0x40,--heap-size=600,--memory-report -o a.x >report.txt
run a.x
matches "^rom: $(rom_bytes a.x) of 16384 bytes used" report.txt
matches '^  0x011bc0 +1024  stack$' report.txt
matches '^  0x011fc0 +64  interrupt stack$' report.txt
matches ' 600  heap$' report.txt
matches '\.bss \(cleared\)$' report.txt
variables=$(crsize a.x | awk 'NR == 2 { print $2 + $3 }')
matches "^ram: $((variables + 1024 + 64 + 600)) of 8192 bytes used" report.txt

# with STATEMENTS: links by a script that has just these, runs, and checks that nothing overlaps.
with() {
    echo "$map SECTIONS { .text : { *(.text) } > rom  .data : { *(.data) } > ram AT> rom
        .bss : { *(.bss) __BSS_END = .; } > ram  $1 }" >script.ld
    quietly crcc main.o -T script.ld -o a.x
    run a.x
    for area in __HEAP_START:__HEAP_MAX __STACK_LIMIT:__STACK_START __ISTACK_LIMIT:__ISTACK_START; do
        echo "$(address a.x "${area%:*}") $(address a.x "${area#*:}")"
    done | sort -n | awk -v low="$(address a.x __BSS_END)" -v top=$((0x12000)) \
        '$1 < low || $2 <= $1 || $2 > top { exit 1 } { low = $2 }' || fail "overlap with: $1"
}

with ''
with '__STACK_START = 0x12000;'
with '__ISTACK_START = 0x12000;'
with '__ISTACK_START = 0x12000; __STACK_START = 0x11f00;'
equal "$(address a.x __ISTACK_LIMIT)" $((0x11f00))
with '__HEAP_START = __BSS_END;'
with '__HEAP_START = __BSS_END; __STACK_START = 0x12000;'
with '__HEAP_MAX = 0x11000;'
with '__HEAP_START = 0x11000; __HEAP_MAX = 0x12000;'
with '.stack (NOLOAD) : ALIGN(4) { . += 0x200; __STACK_START = .; } > ram'
equal $(($(address a.x __STACK_START) - $(address a.x __STACK_LIMIT))) 512
refuses 'the stack does not fit.* needs 1024 bytes and 512 are free' \
    crcc main.o -T script.ld -Wl,--stack-size=1K -o a.x
sed 's/\.stack.*ram/__HEAP_START = __BSS_END; __HEAP_MAX = 0x12000;/' script.ld >full.ld
refuses 'stack does not fit' crcc main.o -T full.ld -o a.x
