/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "kernel.h"

/* Zero and infinity lie so far out that any finite partner is as nothing beside them. */
static struct scaled extended(uint32_t magnitude)
{
    if (magnitude == 0)
        return (struct scaled){ SIGN_BIT, -1000 };
    if (magnitude == INFINITY_BITS)
        return (struct scaled){ SIGN_BIT, 1000 };
    return scaled_of(magnitude);
}

/* atan(t) = t - t * u * P(u), where u = t^2 and t <= 3/7, to 2^-28 of itself. */
static struct scaled arctangent_of(struct scaled t)
{
    if (t.exponent < -16)
        return t;

    uint32_t u32 = high_square(t.significand >> (-1 - t.exponent));
    uint32_t p32 = __math_arctangent_terms[ARCTANGENT_TERMS - 1];
    for (int term = ARCTANGENT_TERMS - 2; term >= 0; term--)
        p32 = __math_arctangent_terms[term] - high_product(u32, p32);
    return renormalised(t.significand - high_product(t.significand, high_product(u32, p32)),
                        t.exponent);
}

/* An angle is eighths * pi/4 +- atan(top / bottom).  `top` may be 0. */
struct octant {
    struct scaled top, bottom;
    unsigned eighths;
    bool subtract;
};

/* For 0 < y <= x. */
static struct octant first_octant(struct scaled y, struct scaled x)
{
    if (x.exponent - y.exponent <= 2) {
        uint32_t x28 = x.significand >> 3;
        uint32_t y28 = y.significand >> (3 + x.exponent - y.exponent);
        /* atan(y / x) = pi/4 - atan((x - y) / (x + y)) */
        if (5 * y28 > 2 * x28) {
            struct scaled difference = { 0, 0 };
            if (x28 != y28)
                difference = normalised(x28 - y28, 0);
            return (struct octant){ difference, normalised(x28 + y28, 0), 1, true };
        }
    }
    return (struct octant){ y, x, 0, false };
}

static void mirror(struct octant *angle, unsigned eighths)
{
    angle->eighths = eighths - angle->eighths;
    angle->subtract = !angle->subtract;
}

float atan2f(float y, float x)
{
    uint32_t rise = magnitude_of(y);
    uint32_t run = magnitude_of(x);
    uint32_t sign = bits_of(y) & SIGN_BIT;
    bool leftward = bits_of(x) & SIGN_BIT;

    if (rise > INFINITY_BITS || run > INFINITY_BITS)
        return __math_domain_error(rise > INFINITY_BITS ? bits_of(y) : bits_of(x));
    if (rise == 0 || (run == INFINITY_BITS && rise != INFINITY_BITS))
        return float_of(sign | (leftward ? rounded((struct scaled){ HALF_PI_Q31, 1 }) : 0));

    bool steep = rise > run;
    struct octant angle = first_octant(extended(steep ? run : rise), extended(steep ? rise : run));
    if (steep)
        mirror(&angle, 2);
    if (leftward)
        mirror(&angle, 4);

    uint32_t sum30 = angle.eighths * (HALF_PI_Q31 >> 2);
    if (angle.top.significand != 0) {
        /* The bottom is 1 for a small argument of atan, which saves the division. */
        bool whole = angle.bottom.significand == SIGN_BIT && angle.bottom.exponent == 0;
        struct scaled part = arctangent_of(whole ? angle.top : quotient(angle.top, angle.bottom));
        if (angle.eighths == 0)
            return float_of(sign | __math_rounded(part.significand, part.exponent));
        uint32_t part30 = part.exponent < -30 ? 0 : part.significand >> (1 - part.exponent);
        sum30 += angle.subtract ? -part30 : part30;
    }
    return float_of(sign | rounded(normalised(sum30, 1)));
}

WIDER_NAMES(atan2);
