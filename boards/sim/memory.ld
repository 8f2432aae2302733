/* SPDX-License-Identifier: BSD-2-Clause */
/* As on the real chips, ordinary programs lie wholly in the near range.  Sections that outgrow
   rom or ram move to the extra regions. */
MEMORY
{
    rom       (rx)  : ORIGIN = 0,         LENGTH = 256K
    ram       (rwx) : ORIGIN = 0x40000,   LENGTH = 704K
    extra_rom (rx)  : ORIGIN = 0x100000,  LENGTH = 7M
    extra_ram (rwx) : ORIGIN = 0x800000,  LENGTH = 4M
    far_ram   (rw)  : ORIGIN = 0x1000000, LENGTH = 4M
}
