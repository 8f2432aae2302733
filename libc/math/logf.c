/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "logarithm.h"

/* a * b / 2^32, to within 4. */
static int32_t signed_high_product(int32_t a, int32_t b)
{
    int16_t a_high = (int16_t)(a >> 16);
    int16_t b_high = (int16_t)(b >> 16);
    int32_t cross = signed_product(a_high, (int16_t)((uint16_t)b >> 1)) +
                    signed_product(b_high, (int16_t)((uint16_t)a >> 1));

    return signed_product(a_high, b_high) + (cross >> 15);
}

/* 1 - ln(1 + z) / z = z/2 - z^2 * (1/3 - z/4), as Q32, to within 2^-27.5. */
static int32_t shortfall(int32_t z38)
{
    int16_t z22 = (int16_t)(z38 >> 16);
    uint16_t square29 = (uint16_t)(signed_product(z22, z22) >> 15);
    uint16_t factor17 = (uint16_t)(0xaaabU - (uint16_t)(z22 >> 7));

    return (z38 >> 7) - (int32_t)(product(square29, factor17) >> 14);
}

/* The result is about z, however small, so z is scaled up first. */
static __attribute__((noinline)) float log_near_one(int32_t z38)
{
    if (z38 == 0)
        return 0.0F;

    struct scaled z = normalised(z38 < 0 ? -(uint32_t)z38 : (uint32_t)z38, -7);
    int32_t z30 = (int32_t)(z.significand >> 1);
    uint32_t size = (uint32_t)z30 - (uint32_t)signed_high_product(z30, shortfall(z38));
    return float_of(rounded(normalised(size, z.exponent + 1)) | ((uint32_t)z38 & SIGN_BIT));
}

float logf(float x)
{
    uint32_t bits = bits_of(x);

    if (bits - 1 >= INFINITY_BITS - 1) {
        if (bits << 1 == 0)
            return __math_range_error(SIGN_BIT | INFINITY_BITS);
        return bits == INFINITY_BITS ? x : __math_domain_error(bits);
    }

    struct log_reduction reduced = reduce_for_log(scaled_of(bits));
    if (is_near_one(reduced))
        return log_near_one(reduced.z38);

    /* The sum is at least 2^-8.  It is kept in two overlapping parts, with an error below 2^-34. */
    const struct log_point *point = &__math_log_points[reduced.index];
    int32_t fine = reduced.z38 - signed_high_product(reduced.z38, shortfall(reduced.z38)) +
                   point->tail38 + signed_product((int16_t)reduced.exponent, LN2_TAIL_Q38);
    int32_t coarse = reduced.exponent * LN2_Q24 + point->log24;
    uint32_t sign = 0;
    if (reduced.exponent < 0) {
        sign = SIGN_BIT;
        coarse = -coarse;
        fine = -fine;
    }

    struct scaled size = normalised((uint32_t)(coarse + (fine >> 14)), 7);
    size.significand |= (uint16_t)((uint16_t)fine << 2) >> 1 >> (size.exponent + 8);
    return float_of(rounded(size) | sign);
}

WIDER_NAMES(log);
