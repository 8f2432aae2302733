/* SPDX-License-Identifier: BSD-2-Clause */
/* The kernel of exp and pow. */
#ifndef MATH_EXPONENTIAL_H
#define MATH_EXPONENTIAL_H

#include "kernel.h"

/* The bits of e^x, or of e^-x.  x is below 128; `coarse` is x as Q9, and `fraction` is x as Q32,
   modulo 2^32.  Before rounding, the error is below 2^-26.5. */
static inline uint32_t exponential(uint16_t coarse, uint32_t fraction, bool negative)
{
    /* +-x = k * ln(2) / 64 + r, with r in [0, 2^-6), as Q32.  The estimate of k is at most
       0.24 low before it is truncated, so a negative x rounds up by 1.25. */
    uint32_t estimate = product(coarse, EXP_STEPS_Q9);
    uint16_t steps = (high_word(estimate) + (negative ? 5U : 0U)) >> 2;
    uint32_t r = fraction - steps * EXP_STEP_Q32 - high_word(product(steps, EXP_STEP_TAIL_Q48));
    if (negative) {
        r = -r;
        steps = -steps;
    }

    /* e^r - 1 = r + r^2 * (1/2 + r/6); what is left out, and truncated, stays below 2^-27. */
    uint16_t r22 = (uint16_t)(r >> 10);
    uint16_t square28 = high_word(product(r22, r22));
    uint16_t factor16 = 0x8000U + high_word(product(r22, 1024 / 6 + 3));
    uint32_t growth = r + (product(square28, factor16) >> 12) + 8;

    uint32_t power30 = __math_powers_of_two[steps & 63];
    struct scaled result =
        renormalised(power30 + high_product(power30, growth), ((int16_t)steps >> 6) + 1);
    if (result.exponent < -126 || result.exponent > 126)
        return __math_rounded(result.significand, result.exponent);
    return rounded(result);
}

#endif
