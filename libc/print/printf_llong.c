/* SPDX-License-Identifier: BSD-2-Clause */
#include "convert/decimal.h"
#include "printer.h"

#include <limits.h>

/* Takes off the four lowest decimal digits. */
static uint16_t divide_words(uint16_t words[4])
{
    uint16_t remainder = 0;

    for (int i = 3; i >= 0; i--)
        words[i] = divide_by_limb_base((uint32_t)remainder << 16 | words[i], &remainder);
    return remainder;
}

void __printf_llong(struct printer *out)
{
    union {
        uint64_t whole;
        uint32_t halves[2];
        uint16_t words[4];
    } value = { va_arg(out->arguments, uint64_t) };

    if (out->conversion == 'd') {
        bool negative = (int64_t)value.whole < 0;
        add_sign(out, negative);
        if (negative)
            value.whole = -value.whole;
    }

    /* 24 bits are a whole number of digits in each of the other bases. */
    enum { CHUNK_BITS = 24 };
    int bits = digit_bits(out->conversion);
    int chunk_digits = bits == 1 ? CHUNK_BITS : bits ? 14 - 2 * bits : LIMB_DIGITS;
    char buffer[CHAR_BIT * sizeof value];
    char *digits = buffer + sizeof buffer;

    for (; value.halves[1]; digits -= chunk_digits) {
        uint32_t chunk = value.halves[0] & ((1UL << CHUNK_BITS) - 1);
        if (bits)
            value.whole >>= CHUNK_BITS;
        else
            chunk = divide_words(value.words);
        format_all_digits(chunk, digits, chunk_digits, out->conversion);
    }
    digits = __format_digits(value.halves[0], digits, out->conversion);
    __print_integer(out, digits, (int)(buffer + sizeof buffer - digits));
}
