/* SPDX-License-Identifier: BSD-2-Clause */
/* A product of 16-bit values is one instruction, whether types or ranges show it. */
/* test: compile -O2 */
/* test: compile -Os */
/* expect-asm[3]: \tmulsw\t */
/* expect-asm[2]: \tmuluw\t */
/* expect-asm[0]: \tmulw\t|mulsi3 */
#include <stdint.h>

int32_t by_type(int16_t a, int16_t b)
{
    return (int32_t)a * b;
}

uint32_t by_unsigned_type(uint16_t a, uint16_t b)
{
    return (uint32_t)a * b;
}

int32_t high_halves(int32_t a, int32_t b)
{
    return (a >> 16) * (b >> 16);
}

uint32_t masked(uint32_t a, uint32_t b)
{
    return (a & 0x3ff) * (b & 0xfff);
}

int32_t constant_with_low_zeros(int16_t a)
{
    return a * (22713L * 2);
}
