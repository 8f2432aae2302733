/* SPDX-License-Identifier: BSD-2-Clause */
/* A bit becomes a 32-bit mask by two shifts, and with no branch. */
/* test: compile -O2 */
/* expect-asm: \tashud\t\$-31, */
/* expect-asm[0]: \t(addd|b[a-z]+)\t */
#include <stdint.h>

uint32_t crc_step(uint32_t crc)
{
    return crc >> 1 ^ (0xedb88320 & -(crc & 1));
}
