/* SPDX-License-Identifier: BSD-2-Clause */
/* The boot ROM's serial loader starts an image at 0x10080, in shared RAM. */
MEMORY
{
    ram (rwx)          : ORIGIN = 0x10080, LENGTH = 0x18000 - 0x10080
    private_ram (rwx)  : ORIGIN = 0x0000, LENGTH = 16K
    private_ram2 (rwx) : ORIGIN = 0x9000, LENGTH = 4K
    flash (rx)         : ORIGIN = 0xF0000, LENGTH = 0xFEF000 - 0xF0000
    dect_ram (rw)      : ORIGIN = 0x1000000, LENGTH = 0x500
}
REGION_ALIAS("rom", ram)
