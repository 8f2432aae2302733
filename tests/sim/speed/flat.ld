/* SPDX-License-Identifier: BSD-2-Clause */
MEMORY { ram (rwx) : ORIGIN = 0, LENGTH = 512K }
ENTRY(_start)
SECTIONS
{
    .text : { *(.text*) *(.rdata*) } > ram
    .bss : { *(.bss*) *(COMMON) } > ram
}
