/* SPDX-License-Identifier: BSD-2-Clause */
/* Just the objects, from address 0x1000. */
SECTIONS
{
    .text 0x1000 : { *(.text .text.*) }
    .data : { *(.rdata* .data*) }
    .bss : { *(.bss*) *(COMMON) }
}
