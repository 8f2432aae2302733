/* SPDX-License-Identifier: BSD-2-Clause */
/* The argument reduction of log and pow. */
#ifndef MATH_LOGARITHM_H
#define MATH_LOGARITHM_H

#include "kernel.h"

/* ln(x) = exponent * ln(2) + the logarithm of point `index` + ln(1 + z), exactly. */
struct log_reduction {
    int exponent;
    unsigned index;
    int32_t z38; /* |z| < 2^-7 */
};

static inline struct log_reduction reduce_for_log(struct scaled x)
{
    /* Take the nearest point, which for a significand just under 2 is the next power of two. */
    uint32_t m24 = x.significand >> 7;
    unsigned index = ((high_word(x.significand) >> 8) - 127U) >> 1;

    if (index == 64) {
        index = 0;
        m24 >>= 1;
        x.exponent++;
    }
    /* The 1 of m * inverse - 1 vanishes modulo 2^32. */
    return (struct log_reduction){ x.exponent, index,
                                   (int32_t)(m24 * __math_log_points[index].inverse14) };
}

static inline bool is_near_one(struct log_reduction x)
{
    return x.exponent == 0 && x.index == 0;
}

#endif
