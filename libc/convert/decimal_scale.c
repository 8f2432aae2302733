/* SPDX-License-Identifier: BSD-2-Clause */
#include "decimal.h"

enum { STEP_BITS = 15 };

/* Returns the remainder. */
static uint16_t shift_right(struct decimal *number, int bits, const uint16_t *limit)
{
    uint16_t mask = (1U << bits) - 1;
    uint16_t remainder = 0;
    uint16_t *end = number->end;
    uint16_t *limb = number->first;

    for (; limb < end || (remainder && limb < limit); limb++) {
        uint32_t dividend = (uint32_t)remainder * LIMB_BASE;
        if (limb < end)
            dividend += *limb;
        remainder = (uint16_t)dividend & mask;
        *limb = dividend >> bits;
    }
    number->end = limb;
    while (number->first < limb && !*number->first)
        number->first++;
    return remainder;
}

bool __decimal_scale(struct decimal *number, int exponent, const uint16_t *limit)
{
    uint16_t lost = 0;

    for (; exponent > 0; exponent -= STEP_BITS) {
        __decimal_multiply(number, 1U << (exponent < STEP_BITS ? exponent : STEP_BITS), 0);
        if (exponent < STEP_BITS)
            return false;
    }
    for (int bits = -exponent; bits > 0; bits -= STEP_BITS)
        lost |= shift_right(number, bits < STEP_BITS ? bits : STEP_BITS, limit);
    return lost;
}
