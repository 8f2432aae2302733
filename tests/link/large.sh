#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Standard data and code above 1 MB, and a ROM beyond the near range.
# test: host sets=lib16c_O,lib16cp_O
. "$HERE/helpers.sh"

cat >large.c <<'END'
volatile char zeros[0x180001];
volatile long data[0x30001] = { [0] = 1, [0x30000] = 2 };
const volatile char constants[0x50000] = { [0x4ffff] = 3 };
__asm__(".pushsection .text; .globl _far_call; .fill 0x30000, 2, 0x2c00; _far_call: jump (ra); .popsection");
void far_call(void);
int main(void)
{
    far_call();
    return zeros[0] || zeros[0x180000] || data[0] + data[0x30000] + constants[0x4ffff] != 6;
}
END
# shellcheck disable=SC2086 # Several options.
quietly crcc $SET_FLAGS large.c -o a.x
run a.x
equal "$(address a.x start)" 0
for name in _zeros _data _far_call; do
    lies a.x $name 0x100000 0x1000000
done

map='MEMORY { rom (rx) : ORIGIN = 0xF0000, LENGTH = 64K  ram (rw) : ORIGIN = 0x8000, LENGTH = 8K }'
echo "$map" >high.ld
echo "$map SECTIONS { .text : { *(.text) } > rom  .rdata : { *(.rdata_2) } > rom
    .data : { *(.data_2) } > ram AT> rom  .bss : { *(.bss_2) } > ram }" >own.ld
# shellcheck disable=SC2086
crcc $SET_FLAGS -mdata-model=near -I"$ROOT/tests/support" -c "$HERE/everything.c"
for script in high.ld own.ld; do
    quietly crld everything.o -L"$TOOLSET/$SET" -T $script -lstart -lc -o a.x
    run a.x
    lies a.x _constants 0x8000 0xA000
done
