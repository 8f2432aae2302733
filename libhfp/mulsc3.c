/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

static float part_or_zero(float part)
{
    return magnitude_of(part) > INFINITY_BITS ? __builtin_copysignf(0.0F, part) : part;
}

/* (a + bi)(c + di), with the infinities of C11 G.5.1. */
float _Complex __mulsc3(float a, float b, float c, float d)
{
    float ac = a * c;
    float bd = b * d;
    float ad = a * d;
    float bc = b * c;
    float real = ac - bd;
    float imaginary = ad + bc;

    if (!both_nan(real, imaginary))
        return __builtin_complex(real, imaginary);

    bool left_infinite = either_infinite(a, b);
    bool right_infinite = either_infinite(c, d);
    if (!left_infinite && !right_infinite && !either_infinite(ac, bd) && !either_infinite(ad, bc))
        return __builtin_complex(real, imaginary);

    a = left_infinite ? direction(a) : part_or_zero(a);
    b = left_infinite ? direction(b) : part_or_zero(b);
    c = right_infinite ? direction(c) : part_or_zero(c);
    d = right_infinite ? direction(d) : part_or_zero(d);
    return __builtin_complex(__builtin_inff() * (a * c - b * d),
                             __builtin_inff() * (a * d + b * c));
}
