/* SPDX-License-Identifier: BSD-2-Clause */
/* For tests that want more heap than the sim board has. */
MEMORY
{
    rom (rx) : ORIGIN = 0, LENGTH = 960K
    ram (rw) : ORIGIN = 0x100000, LENGTH = 6M
}
