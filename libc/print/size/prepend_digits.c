/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"

void __prepend_digits(struct printer *out, uint32_t value)
{
    while (value) {
        /* Long division, a bit at a time: the quotient moves in as the dividend moves out. */
        unsigned char digit = 0;
        for (int bits = 32; bits; bits--) {
            digit += digit;
            if ((int32_t)value < 0)
                digit++;
            value += value;
            if (digit >= out->base) {
                digit -= out->base;
                value++;
            }
        }
        *--out->text = digit_character(out, digit);
    }
}
