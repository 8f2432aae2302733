/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

float __floatundisf(uint64_t value)
{
    uint32_t high = (uint32_t)(value >> 32);
    uint32_t low = (uint32_t)value;

    if (high == 0)
        return (float)low;

    int zeros = leading_zeros(high);
    uint32_t significand = high << zeros | low >> 1 >> (31 - zeros);
    return __hfp_pack(significand | (low << zeros != 0), EXPONENT_BIAS + 63 - zeros, 0);
}
