/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "exponential.h"

static float huge_exponential(uint32_t bits)
{
    if (bits == INFINITY_BITS)
        return float_of(bits);
    if (bits == (SIGN_BIT | INFINITY_BITS))
        return 0.0F;
    if ((bits & ~SIGN_BIT) > INFINITY_BITS)
        return float_of(bits | QUIET_BIT);
    return __math_range_error(bits & SIGN_BIT ? 0 : INFINITY_BITS);
}

float expf(float x)
{
    uint32_t bits = bits_of(x);
    int exponent = exponent_of(bits & ~SIGN_BIT);

    if (exponent >= 7)
        return huge_exponential(bits);
    if (exponent < -25)
        return 1.0F;

    uint32_t significand = significand_of(bits);
    uint32_t fraction =
        exponent >= -1 ? significand << (exponent + 1) : significand >> (-1 - exponent);
    uint16_t coarse = high_word(significand >> (6 - exponent));
    return float_of(exponential(coarse, fraction, bits & SIGN_BIT));
}

WIDER_NAMES(exp);
