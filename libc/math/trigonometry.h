/* SPDX-License-Identifier: BSD-2-Clause */
/* The argument reduction and the kernels of sin, cos and tan. */
#ifndef MATH_TRIGONOMETRY_H
#define MATH_TRIGONOMETRY_H

#include "kernel.h"

/* Below this, sin(x) and tan(x) round to x, and cos(x) to 1. */
#define TINY_ANGLE_EXPONENT (-12)

/* An angle is quadrant * pi/2 +- size, with a size of at most 0.8 and good to 2^-29 of itself. */
struct angle {
    struct scaled size;
    unsigned quadrant;
    bool negative;
};

/* Reduce a finite magnitude of at least 1/2. */
void __math_reduce_angle(uint32_t magnitude, struct angle *angle);

/* sin(magnitude + quadrant * pi/2), for a finite magnitude that is not tiny. */
float __math_sine(uint32_t magnitude, unsigned quadrant);

/* The same for a magnitude below 256, by subtraction.  Fails if too many bits cancel. */
static inline bool reduce_moderate_angle(struct scaled x, struct angle *angle)
{
    uint16_t x8 = high_word(x.significand) >> (7 - x.exponent);
    uint16_t quadrant = (high_word(product(x8, TWO_OVER_PI_Q16)) + 0x80U) >> 8;

    /* x - quadrant * pi/2 is below 1, so it is found modulo 2: as Q31, and 16 bits more. */
    uint32_t tail47 =
        product(quadrant, HALF_PI_TAIL_Q47) + high_word(product(quadrant, HALF_PI_TAIL_Q63));
    uint32_t r31 =
        (x.significand >> 1 << (x.exponent + 1)) - quadrant * HALF_PI_Q31 - high_word(tail47);
    uint16_t below = (uint16_t)tail47;
    angle->quadrant = quadrant;
    angle->negative = r31 & SIGN_BIT;
    if (angle->negative) {
        r31 = -r31;
    } else {
        r31--;
        below = ~below;
    }
    if ((int16_t)high_word(r31) <= 0)
        return false;

    angle->size = normalised(r31, 0);
    angle->size.significand |= below >> (16 + angle->size.exponent);
    return true;
}

static inline struct angle reduced_angle(uint32_t magnitude)
{
    struct scaled x = { significand_of(magnitude), exponent_of(magnitude) };
    struct angle angle = { x, 0, false };

    if (high_word(magnitude) < 0x3f49) /* pi/4 */
        return angle;
#ifndef __OPTIMIZE_SIZE__
    if (x.exponent < 8 && reduce_moderate_angle(x, &angle))
        return angle;
#endif

    /* A second variable, so that the first can live in registers. */
    struct angle slow;
    __math_reduce_angle(magnitude, &slow);
    return slow;
}

static inline uint32_t square32_of(struct scaled r)
{
    return high_square(r.significand >> (-1 - r.exponent));
}

/* sin(r) = r - r * u * P(u), where u = r^2, to 2^-28 of itself. */
static inline struct scaled sine_of(struct scaled r, uint32_t u32)
{
    uint16_t p28 = SINE_2_Q28 - high_word(product(high_word(u32), SINE_3_Q28));
    uint32_t p32 = SINE_1_Q32 - (product(high_word(u32), p28) >> 12);

    p32 = SINE_0_Q32 - high_product(u32, p32);
    return renormalised(r.significand - high_product(r.significand, high_product(u32, p32)),
                        r.exponent);
}

/* cos(r) = 1 - u * P(u), to 2^-28 of itself. */
static inline struct scaled cosine_of(uint32_t u32)
{
    uint32_t p32 = COSINE_2_Q32 - (product(high_word(u32), COSINE_3_Q31) >> 15);

    p32 = COSINE_1_Q32 - high_product(u32, p32);
    p32 = COSINE_0_Q32 - high_product(u32, p32);
    return (struct scaled){ ~high_product(u32, p32), -1 };
}

#endif
