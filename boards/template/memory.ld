/* SPDX-License-Identifier: BSD-2-Clause */
/* The memory map.  It needs regions called rom and ram.  For a program that is loaded into RAM,
   leave out rom, and after MEMORY write:  REGION_ALIAS("rom", ram)

   Optional regions: near_ram and near_rom, if ram or rom is not below 0xF0000; far_ram and
   far_rom, for the far data model. */
MEMORY
{
    rom (rx)  : ORIGIN = 0x000000, LENGTH = 128K
    ram (rwx) : ORIGIN = 0x0E0000, LENGTH = 16K
}

/* A further memory takes a line in MEMORY and a section here.  Start-up will fill it.

SECTIONS
{
    .fast : { *(.fast) } > fast_ram AT> rom
}
*/
