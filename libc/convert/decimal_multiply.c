/* SPDX-License-Identifier: BSD-2-Clause */
#include "decimal.h"

void __decimal_multiply(struct decimal *number, uint16_t factor, uint16_t addend)
{
    uint16_t *first = number->first;
    uint16_t *limb = number->end;
    uint16_t carry = addend;

    while (limb > first || carry) {
        uint32_t product = carry;
        if (--limb >= first)
            product += (uint32_t)*limb * factor;
        carry = divide_by_limb_base(product, limb);
    }
    number->first = limb;
}
