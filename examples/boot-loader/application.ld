/* SPDX-License-Identifier: BSD-2-Clause */
INCLUDE map.ld

MEMORY
{
    rom (rx)  : ORIGIN = 0x4000, LENGTH = 48K
    ram (rwx) : ORIGIN = 0x40010, LENGTH = 8K
}
