/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "kernel.h"

/* Both versions take m in [1, 4), as Q30, to its correctly rounded root, as Q23. */
#ifdef __OPTIMIZE_SIZE__

static uint32_t root_of(uint32_t m)
{
    uint32_t root = 0;

    /* A bit a step, with one to round by; a root is never a tie.  The remainder is scaled so
       that the next bit b costs root + b / 2. */
    m >>= 2;
    for (uint32_t bit = UINT32_C(1) << 28; bit >= 16; bit >>= 1) {
        uint32_t cost = root + bit;
        if (m >= cost) {
            m -= cost;
            root = cost + bit;
        }
        m <<= 1;
    }
    return (root + 32) >> 6;
}

#else

static uint32_t root_of(uint32_t m)
{
    /* y = 1 / sqrt(m), Q16, interpolated, and never too large. */
    const uint16_t *point = &__math_inverse_roots[(high_word(m) >> 8) - 64];
    uint16_t y = point[1] + high_word(product(point[0] - point[1], ~(uint16_t)(m >> 8)));

    /* Q14, at most 6 short, and so the rest is below 2^21. */
    uint16_t coarse = high_word(product(high_word(m), y));
    uint32_t rest = m - (product(coarse, coarse) << 2);

    /* Newton's step, Q23, after which the rounded root is this one or the next. */
    uint16_t fine = high_word(product((uint16_t)(rest >> 5), y)) >> 3;
    uint32_t start = (uint32_t)coarse << 9;
    uint32_t root = start + fine;

    /* m - root^2, Q46, is small enough to be found modulo 2^32. */
    int32_t excess = (int32_t)((rest << 16) - (start + root) * fine);
    return excess > (int32_t)root ? root + 1 : root;
}

#endif

static float normal_root(uint32_t bits)
{
    uint16_t high = high_word(bits);
    uint32_t m = significand_of(bits) >> (high >> 7 & 1);
    uint16_t field = (uint16_t)((high + ((EXPONENT_BIAS - 2U) << 7)) >> 1) & 0x7f80;

    return float_of(root_of(m) + ((uint32_t)field << 16));
}

[[gnu::noinline]] static float unusual_root(uint32_t bits)
{
    if (bits << 1 == 0 || bits == INFINITY_BITS)
        return float_of(bits);
    if (bits > INFINITY_BITS)
        return __math_domain_error(bits);

    /* A subnormal times 2^24 is normal. */
    struct scaled x = scaled_of(bits);
    x.exponent += 24;
    return float_of(bits_of(sqrtf(float_of(rounded(x)))) - (UINT32_C(12) << 23));
}

float sqrtf(float x)
{
    uint32_t bits = bits_of(x);

    if ((uint16_t)(high_word(bits) - 0x80) >= 0x7f00)
        return unusual_root(bits);
    return normal_root(bits);
}

WIDER_NAMES(sqrt);
