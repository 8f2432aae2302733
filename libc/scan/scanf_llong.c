/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"

void __scanf_llong(struct scanner *in, unsigned base, bool negative, uint64_t *target)
{
    union {
        uint64_t whole;
        uint16_t words[4];
    } value = {};

    for (uint16_t carry; (carry = digit_value(__scan_peek(in))) < base; scan_take(in)) {
        for (int i = 0; i < 4; i++) {
            uint32_t sum = (uint32_t)value.words[i] * base + carry;
            value.words[i] = (uint16_t)sum;
            carry = sum >> 16;
        }
    }
    *target = negative ? -value.whole : value.whole;
}
