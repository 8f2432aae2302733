/* SPDX-License-Identifier: BSD-2-Clause */
MEMORY
{
    rom       (rx)  : ORIGIN = 0,         LENGTH = 128K
    ram       (rwx) : ORIGIN = 0x40000,   LENGTH = 32K
    small_ram (rw)  : ORIGIN = 0x5000000, LENGTH = 128K
}
