/* SPDX-License-Identifier: BSD-2-Clause */
#include "trigonometry.h"

/* The 32 bits that start `shift` bits into words[0]. */
static uint32_t window(const uint32_t *words, unsigned shift)
{
    return words[0] << shift | words[1] >> 1 >> (31 - shift);
}

/* Payne and Hanek's method: the bits of 2/pi that would give only whole turns are skipped. */
void __math_reduce_angle(uint32_t magnitude, struct angle *angle)
{
    /* x = m * 2^(exponent - 23), and the table starts with the bit of weight 2^31. */
    uint32_t m = significand_of(magnitude) >> 8;
    unsigned skipped = (unsigned)(exponent_of(magnitude) + 7);
    const uint32_t *words = &__math_two_over_pi[skipped / 32];
    unsigned shift = skipped % 32;

    /* Quadrants, as Q62.  No float comes within 2^-30 of a whole one, so 32 bits are left. */
    uint64_t quadrants = ((uint64_t)(m * window(words, shift)) << 32) +
                         (uint64_t)m * window(words + 1, shift) +
                         ((uint64_t)m * window(words + 2, shift) >> 32);
    uint32_t high = (uint32_t)(quadrants >> 32);
    uint32_t low = (uint32_t)quadrants;
    angle->quadrant = (unsigned)((high >> 29) + 1) >> 1;
    angle->negative = high >> 29 & 1;
    if (angle->negative) {
        high = ~high;
        low = ~low;
    }

    struct scaled part = normalised(high << 2 | low >> 30, -1);
    part.significand |= low << 2 >> 1 >> (32 + part.exponent);
    angle->size = renormalised(high_product(part.significand, HALF_PI_Q31), part.exponent + 1);
}
