#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Layouts that cannot work are refused, with advice.
# test: host sets=lib16c_O
. "$HERE/helpers.sh"

# map ROM-LENGTH RAM-ORIGIN RAM-LENGTH
map() {
    echo "MEMORY { rom : ORIGIN = 0, LENGTH = $1  ram : ORIGIN = $2, LENGTH = $3 }" >map.ld
}

# refused PATTERN OPTION...
refused() {
    pattern=$1
    shift
    refuses "$pattern" crcc "$@" -o bad.x
    [ ! -e bad.x ] || fail "an output was left: $*"
}

echo 'volatile char zeros[2000]; int main(void) { return zeros[1]; }' >main.c
crcc -O2 -fno-common -c main.c

map 128 64K 4K
refused "region .rom' is full: it has 128 bytes and needs [0-9]+ more; compile with -Os" main.o -T map.ld
map 4K 64K 1K
refused "region .ram' is full: it has 1024 bytes and needs 976 more; use less data" main.o -T map.ld
map 4K 64K 2K
refused 'stack does not fit in region .ram.*--stack-size' main.o -T map.ld
map 4K 64K 4K
refused 'the stack does not fit.* needs 2048 bytes and 1968 are free' main.o -T map.ld -Wl,--stack-size=2K
refused 'the interrupt stack does not fit' main.o -T map.ld -Wl,--istack-size=3K
refused 'the heap does not fit' main.o -T map.ld -Wl,--stack-size=1K,--heap-size=1K
refused 'needs a number of bytes' main.o -Wl,--stack-size=-1
refused 'needs a number of bytes' main.o -Wl,--heap-size=5000M

map 4K 16M 4K
refused 'main.o: .bss_[12] is at 0x1000000.*standard data must lie below 16 MB.*far' main.o -T map.ld
echo 'int main(void) { return 0; }' >empty.c
refused '__ISTACK_START is 0x1001000, but the processor needs it to be even and below 16 MB' empty.c -T map.ld
crcc -O2 -mdata-model=near -fno-common -c main.c -o near.o
map 4K 0xEFC00 4K
refused 'near.o: .nbss_[12] .*near data must lie below 0xf0000' near.o -L"$TOOLSET/$SET" -T map.ld

echo 'MEMORY { flash : ORIGIN = 0, LENGTH = 4K }  INCLUDE sections.ld' >names.ld
refused "needs regions called .rom' and .ram'" main.o -T names.ld
echo 'SECTIONS { .text : { *(.text) } .bss 0x8000 : { *(.bss) } }' >bare.ld
refused 'does not define __STACK_START' main.o -T bare.ld
echo 'INCLUDE map.ld SECTIONS { .text : { *(.text) } > rom }' >text.ld
refused 'main.o: the script has no place for .bss_[12]' main.o -T text.ld
echo 'INCLUDE map.ld SECTIONS { .text : { *(.text) } > rom  .bss : { *(.bss) } }' >loose.ld
refused 'output section .bss has no region' main.o -T loose.ld

echo '__attribute__((constructor)) void c(void) { *(volatile int *)0xEFC00 = 1; }' >ctor.c
echo 'INCLUDE map.ld SECTIONS { .text : { *(.text) __CTOR_LIST = .; __CTOR_END = .; } > rom
    .rdata : { *(.rdata) *(.ctor) } > rom  .bss : { *(.bss) } > ram }' >ctor.ld
refused '__CTOR_LIST and __CTOR_END do not enclose' main.o ctor.c -T ctor.ld

# Boards.
refuses "no board .none'" crld main.o --board=none -o bad.x
mkdir board
cp map.ld board/memory.ld
for line in 'core z80' 'colour red' 'vectors 500' 'reset 1' 'stack-size' 'io virtual console'; do
    printf '# A comment.\n%s\n' "$line" >board/board.conf
    refuses "board/board.conf:2: .${line%% *}'" crld main.o --board=./board -o bad.x
done
echo 'core cr16c' >board/board.conf
crcc -mcr16cplus -c main.c -o plus.o
refuses "compiled for CR16CPlus, but board .board' has a CR16C" crld plus.o --board=./board -o bad.x
echo >board/console.c
refuses 'has sources to compile' crld main.o --board=./board -lstart -lc -o bad.x
