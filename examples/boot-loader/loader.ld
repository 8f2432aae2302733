/* SPDX-License-Identifier: BSD-2-Clause */
INCLUDE map.ld

MEMORY
{
    rom (rx)       : ORIGIN = 0, LENGTH = 16K
    app_rom (rx)   : ORIGIN = 0x4000, LENGTH = 48K
    shared (rw)    : ORIGIN = 0x40000, LENGTH = 16
    ram (rwx)      : ORIGIN = 0x40010, LENGTH = 8K
}
