/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "logarithm.h"

/* 1/3 - z/4, as Q16. */
static int16_t third_order(int16_t z22)
{
    return (int16_t)(0x5555 - (z22 >> 8));
}

static int16_t signed_high_word(int32_t value)
{
    return (int16_t)(value >> 16);
}

/* ln(1 + z) = z - z^2/2 + z^3 * (1/3 - z/4), as Q37, to within 2^-35. */
static int32_t log_of_one_plus(int32_t z38)
{
    int16_t z22 = signed_high_word(z38);
    int32_t square44 =
        signed_product(z22, z22) + (signed_product(z22, (int16_t)((uint16_t)z38 >> 1)) >> 14);
    int16_t factor22 = signed_high_word(signed_product(z22, third_order(z22)));
    int32_t cube50 = signed_product(signed_high_word(square44), factor22);

    return (z38 >> 1) - ((square44 - (cube50 >> 5)) >> 8);
}

/* The result is about z, however small, so it is z * (1 - (z/2 - z^2 * (1/3 - z/4))). */
[[gnu::noinline]] static float log_near_one(int32_t z38)
{
    if (z38 == 0)
        return 0.0F;

    int16_t z22 = signed_high_word(z38);
    int16_t square28 = signed_high_word(signed_product(z22, z22));
    int32_t loss32 = (z38 >> 7) - (signed_product(square28, third_order(z22)) >> 12);
    struct scaled z = normalised(z38 < 0 ? -(uint32_t)z38 : (uint32_t)z38, -7);

    /* Taking 1/2 less the loss keeps the factor positive, and leaves room for a negative z. */
    uint32_t size = (z.significand >> 2) + high_product(z.significand >> 1, SIGN_BIT - loss32);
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
    int16_t exponent = (int16_t)reduced.exponent;
    int32_t fine37 = log_of_one_plus(reduced.z38) + (point->tail38 >> 1) +
                     signed_product(exponent, LN2_TAIL_Q34) * 8;
    int32_t coarse24 = signed_product(exponent, LN2_Q15) * 512 + point->log24;
    uint32_t sign = 0;
    if (reduced.exponent < 0) {
        sign = SIGN_BIT;
        coarse24 = -coarse24;
        fine37 = -fine37;
    }

    struct scaled size = normalised((uint32_t)(coarse24 + (fine37 >> 13)), 7);
    size.significand |= (uint16_t)((uint16_t)fine37 << 3) >> 1 >> (size.exponent + 8);
    return float_of(rounded(size) | sign);
}

WIDER_NAMES(log);
