/* SPDX-License-Identifier: BSD-2-Clause */
/* A quotient and a remainder share a call, and small operands take the small routine. */
/* test: compile -O2 */
/* test: compile -Os */
/* expect-asm[1]: \t(bal|br)\t.*___udivrem16$ */
/* expect-asm[1]: \t(bal|br)\t.*___divrem32$ */
/* expect-asm[1]: \t(bal|br)\t.*___udivmoddi4$ */
/* expect-asm[1]: \t(bal|br)\t.*__fast_uquo$ */
/* expect-asm[0]: (div|mod)[sd]i3 */
#include <stdint.h>

uint16_t both_16(uint16_t a, uint16_t b)
{
    return a / b + a % b;
}

int32_t both_32(int32_t a, int32_t b)
{
    return a / b + a % b;
}

uint64_t both_64(uint64_t a, uint64_t b)
{
    return a / b + a % b;
}

uint32_t narrowed(uint32_t a, uint8_t b)
{
    return (a >> 20) / b;
}
