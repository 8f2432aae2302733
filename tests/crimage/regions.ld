/* SPDX-License-Identifier: BSD-2-Clause */
/* Two neighbouring regions, and one far away. */
MEMORY
{
    rom   (rx)  : ORIGIN = 0,          LENGTH = 64
    table (r)   : ORIGIN = 64,         LENGTH = 64
    ram   (rwx) : ORIGIN = 0x8000,     LENGTH = 4K
    dsp   (r)   : ORIGIN = 0xf00000, LENGTH = 16
}

SECTIONS
{
    .text : { *(.text) } > rom
    .table : { KEEP(*(.table)) } > table
    .data : { KEEP(*(.data)) } > ram AT> table
    .bss : { KEEP(*(.bss)) } > ram AT> ram
    .dsp : { KEEP(*(.dsp)) } > dsp
    last_long = ORIGIN(table) + LENGTH(table) - 4;
}
