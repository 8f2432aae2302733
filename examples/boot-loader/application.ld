/* SPDX-License-Identifier: BSD-2-Clause */
INCLUDE map.ld

MEMORY
{
    rom (rx)  : ORIGIN = 0x4000, LENGTH = 48K
    ram (rwx) : ORIGIN = 0x40010, LENGTH = 8K
}

/* The header goes first in the ROM, ahead of the default layout. */
SECTIONS
{
    .header : { KEEP(*(.header)) } > rom
}
INSERT BEFORE .start;
