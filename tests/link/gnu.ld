/* SPDX-License-Identifier: BSD-2-Clause */
/* Only what GNU's toolchains name. */
OUTPUT_FORMAT("elf32-cr16")
OUTPUT_ARCH(cr16)
ENTRY(_start)
GROUP(-lc -lgcc)
MEMORY
{
    flash (rx) : ORIGIN = 0, LENGTH = 64K
    sram (rwx) : ORIGIN = 0x20000, LENGTH = 4K
}
SECTIONS
{
    .text : { _stext = .; *(.text*) _etext = .; } >flash =0xffff
    .rodata : { _srodata = .; *(.rodata*) _erodata = .; } >flash
    .ctors : { __CTOR_START = .; KEEP (*(SORT(.ctors.*))) KEEP (*(.ctors)) __CTOR_END = .; } >flash
    .data : { __DATA_START = .; *(.data .data.*) . = ALIGN(2); __DATA_END = .; } >sram AT>flash
    .bss (NOLOAD) : { __BSS_START = .; *(.bss*) *(COMMON) __BSS_END = .; } >sram
    PROVIDE (__STACK_START = ORIGIN(sram) + LENGTH(sram));
    __DATA_IMAGE_START = LOADADDR(.data);
    /DISCARD/ : { *(.comment) }
}
