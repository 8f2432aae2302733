/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

/* What is out of range, or a NaN, saturates by its sign. */
uint64_t __fixunssfdi(float value)
{
    uint32_t bits = bits_of(value);

    if ((int32_t)bits < (int32_t)POWER_OF_TWO_BITS(32))
        return bits & SIGN_BIT ? 0 : (uint32_t)value;
    if (bits >= POWER_OF_TWO_BITS(64))
        return UINT64_MAX;

    uint32_t significand = significand_of(bits);
    int shift = exponent_of(bits) - 32;
    return (uint64_t)(significand >> (31 - shift)) << 32 | (uint32_t)(significand << 1 << shift);
}
