/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

/* fraction * 2^exponent, which neither overflows nor underflows. */
struct wide {
    float fraction;
    int exponent;
};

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

/* A zero's exponent is so low that it never leads a sum. */
static struct wide widened(float value)
{
    uint32_t magnitude = magnitude_of(value);
    int exponent = magnitude == 0 ? -1000 : scaled_of(magnitude).exponent;

    return (struct wide){ scale(value, -exponent), exponent };
}

/* a * b + c * d */
static struct wide sum_of_products(struct wide a, struct wide b, struct wide c, struct wide d)
{
    int left = a.exponent + b.exponent;
    int right = c.exponent + d.exponent;
    int exponent = left > right ? left : right;

    return (struct wide){ scale(a.fraction * b.fraction, left - exponent) +
                              scale(c.fraction * d.fraction, right - exponent),
                          exponent };
}

static float ratio(struct wide top, struct wide bottom)
{
    return scale(top.fraction / bottom.fraction, top.exponent - bottom.exponent);
}

static float _Complex plain_quotient(struct wide a, struct wide b, struct wide c, struct wide d)
{
    struct wide norm = sum_of_products(c, c, d, d);
    float real = ratio(sum_of_products(a, c, b, d), norm);

    a.fraction = -a.fraction;
    return __builtin_complex(real, ratio(sum_of_products(b, c, a, d), norm));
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
        return plain_quotient(widened(a), widened(b), widened(c), widened(d));
    }
    return __builtin_complex(factor * (a * c + b * d), factor * (b * c - a * d));
}
