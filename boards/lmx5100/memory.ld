/* SPDX-License-Identifier: BSD-2-Clause */
MEMORY
{
    rom (rx)       : ORIGIN = 0x000000, LENGTH = 256K
    data_flash (r) : ORIGIN = 0x0E0000, LENGTH = 8K
    ram (rwx)      : ORIGIN = 0x0EC000, LENGTH = 10K
}
