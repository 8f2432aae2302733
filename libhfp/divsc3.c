/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

/* The exponent of the larger part, or 0 if that is zero or not finite. */
static int scale_of(float real, float imaginary)
{
    uint32_t larger = magnitude_of(real);

    if (magnitude_of(imaginary) > larger)
        larger = magnitude_of(imaginary);
    return larger == 0 || larger >= INFINITY_BITS ? 0 : scaled_of(larger).exponent;
}

/* value * 2^power, rounded once. */
static float scale(float value, int power)
{
    uint32_t magnitude = magnitude_of(value);

    if (magnitude == 0 || magnitude >= INFINITY_BITS)
        return value;

    struct scaled parts = scaled_of(magnitude);
    return __hfp_pack(parts.significand, EXPONENT_BIAS + parts.exponent + power,
                      bits_of(value) & SIGN_BIT ? -1 : 0);
}

/* Both operands move to about 2^50, where no product overflows and small parts have room. */
static float _Complex finite_quotient(float a, float b, float c, float d)
{
    int top = 50 - scale_of(a, b);
    int bottom = 50 - scale_of(c, d);

    a = scale(a, top);
    b = scale(b, top);
    c = scale(c, bottom);
    d = scale(d, bottom);

    float norm = c * c + d * d;
    return __builtin_complex(scale((a * c + b * d) / norm, bottom - top),
                             scale((b * c - a * d) / norm, bottom - top));
}

static bool both_finite(float real, float imaginary)
{
    return magnitude_of(real) < INFINITY_BITS && magnitude_of(imaginary) < INFINITY_BITS;
}

/* (a + bi) / (c + di), with the infinities and zeros of C11 G.5.1. */
float _Complex __divsc3(float a, float b, float c, float d)
{
    float factor;

    if (magnitude_of(c) == 0 && magnitude_of(d) == 0) {
        factor = __builtin_copysignf(__builtin_inff(), c);
        return __builtin_complex(factor * a, factor * b);
    }
    if (either_infinite(a, b) && both_finite(c, d)) {
        factor = __builtin_inff();
        a = direction(a);
        b = direction(b);
    } else if (either_infinite(c, d) && both_finite(a, b)) {
        /* Halved, so that the sums below stay finite. */
        factor = 0.0F;
        c = 0.5F * direction(c);
        d = 0.5F * direction(d);
    } else {
        return finite_quotient(a, b, c, d);
    }
    return __builtin_complex(factor * (a * c + b * d), factor * (b * c - a * d));
}
