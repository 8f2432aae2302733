/* SPDX-License-Identifier: BSD-2-Clause */
/* The layout for every board.  It follows a MEMORY with regions `rom' and `ram'.  The regions
   near_rom, near_ram, small_ram, far_rom and far_ram default to those two.

   A pattern here also takes its relatives: `*(.bss)' takes .bss_8 and .bss.name, and a section of
   your own naming goes with code, constants, data or zeros, according to what it holds.

   crld derives the rest: what start-up copies and clears, and, in the RAM that is left,
   __HEAP_START and __HEAP_MAX, __STACK_START and __ISTACK_START. */

SECTIONS
{
    /* For a boot ROM or a boot loader that wants something ahead of the code. */
    .image_header : { KEEP(*(.image_header)) } > rom

    /* crld puts the entry's section here. */
    .start : { KEEP(*(.start)) } > rom

    .nrdat : ALIGN(4) {
        PROVIDE(__NRDAT_START = .);
        *(.nrdat_4) *(.nrdat_2) *(.nrdat_1) *(.nrdat)
        PROVIDE(__NRDAT_END = .);
    } > near_rom AT> rom

    .text : {
        PROVIDE(__TEXT_START = .);
        *(.text)
        PROVIDE(__TEXT_END = .);
    } > rom

    .ctor : {
        __CTOR_LIST = .;
        KEEP(*(.ctor))
        __CTOR_END = .;
    } > rom

    .dtor : {
        __DTOR_LIST = .;
        KEEP(*(.dtor))
        __DTOR_END = .;
    } > rom

    .rdata : {
        PROVIDE(__RDATA_START = .);
        *(.rdata_4) *(.rdata_2) *(.rdata_1) *(.rdata)
        PROVIDE(__RDATA_END = .);
    } > rom

    /* The near sections come first in RAM, and sections of one kind are neighbours, so that
       start-up can take them in one go. */
    .nbss : {
        PROVIDE(__NBSS_START = .);
        *(.nbss_4) *(.ncommon) *(.nbss_2) *(.nbss_1) *(.nbss)
        PROVIDE(__NBSS_END = .);
    } > near_ram AT> near_ram

    .ndata : ALIGN(4) {
        PROVIDE(__NDATA_START = .);
        *(.ndata_4) *(.ndata_2) *(.ndata_1) *(.ndata)
        PROVIDE(__NDATA_END = .);
    } > near_ram AT> rom

    .data : ALIGN(4) {
        __DATA_START = .;
        *(.data_4) *(.data_2) *(.data_1) *(.data)
        /* Functions that run from RAM. */
        *(.ramtext .ramtext.*)
        __DATA_END = .;
    } > ram AT> rom

    .sdata : ALIGN(4) {
        PROVIDE(__SDATA_START = .);
        *(.sdata_4) *(.sdata_2) *(.sdata_1) *(.sdata)
        PROVIDE(__SDATA_END = .);
    } > small_ram AT> rom

    .sbss : {
        PROVIDE(__SBSS_START = .);
        *(.sbss_4) *(.scommon) *(.sbss_2) *(.sbss_1) *(.sbss)
        PROVIDE(__SBSS_END = .);
    } > small_ram AT> small_ram

    .bss : {
        __BSS_START = .;
        *(.bss_4) *(COMMON) *(.bss_2) *(.bss_1) *(.bss)
        __BSS_END = .;
    } > ram AT> ram

    /* Neither loaded nor cleared, so it survives a reset. */
    .noinit (NOLOAD) : {
        PROVIDE(__NOINIT_START = .);
        *(.noinit)
        PROVIDE(__NOINIT_END = .);
    } > ram AT> ram

    .frdat : ALIGN(4) {
        PROVIDE(__FRDAT_START = .);
        *(.frdat_4) *(.frdat_2) *(.frdat_1) *(.frdat)
        PROVIDE(__FRDAT_END = .);
    } > far_rom AT> rom

    .fdata : ALIGN(4) {
        PROVIDE(__FDATA_START = .);
        *(.fdata_4) *(.fdata_2) *(.fdata_1) *(.fdata)
        PROVIDE(__FDATA_END = .);
    } > far_ram AT> rom

    .fbss : {
        PROVIDE(__FBSS_START = .);
        *(.fbss_4) *(.fcommon) *(.fbss_2) *(.fbss_1) *(.fbss)
        PROVIDE(__FBSS_END = .);
    } > far_ram AT> far_ram
}

__DATA_IMAGE_START = LOADADDR(.data);
PROVIDE(__NDATA_IMAGE_START = LOADADDR(.ndata));
PROVIDE(__SDATA_IMAGE_START = LOADADDR(.sdata));
PROVIDE(__FDATA_IMAGE_START = LOADADDR(.fdata));
PROVIDE(__NRDAT_IMAGE_START = LOADADDR(.nrdat));
PROVIDE(__FRDAT_IMAGE_START = LOADADDR(.frdat));
