/* SPDX-License-Identifier: BSD-2-Clause */
/* An image at 0x10080 in shared RAM, as on the SC14441.  The private RAM is the A5M variant's. */
MEMORY
{
    ram (rwx)         : ORIGIN = 0x10080, LENGTH = 0x14000 - 0x10080
    private_ram (rwx) : ORIGIN = 0x8000, LENGTH = 8K
    flash (rx)        : ORIGIN = 0xF0000, LENGTH = 2M
    dect_ram (rw)     : ORIGIN = 0x1000000, LENGTH = 0x400
}
REGION_ALIAS("rom", ram)
