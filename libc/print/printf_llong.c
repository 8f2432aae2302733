/* SPDX-License-Identifier: BSD-2-Clause */
#include "convert/decimal.h"
#include "printer.h"

/* Takes off the four lowest decimal digits. */
static uint16_t divide_words(uint16_t words[4])
{
    uint16_t remainder = 0;

    for (int i = 3; i >= 0; i--)
        words[i] = divide_by_limb_base((uint32_t)remainder << 16 | words[i], &remainder);
    return remainder;
}

void __printf_llong(struct printer *out, uint32_t low_half)
{
    union {
        uint64_t whole;
        uint32_t halves[2];
        uint16_t words[4];
    } value = { .halves = { low_half, va_arg(out->arguments, uint32_t) } };

    if (is_signed(out)) {
        bool negative = (int64_t)value.whole < 0;
        set_sign(out, negative);
        if (negative)
            value.whole = -value.whole;
    }

    /* 24 bits are a whole number of digits in each of the other bases. */
    enum { CHUNK_BITS = 24 };
    unsigned base = out->base;
    int chunk_digits = base == 10   ? LIMB_DIGITS
                       : base == 16 ? CHUNK_BITS / 4
                       : base == 8  ? CHUNK_BITS / 3
                                    : CHUNK_BITS;
    char buffer[INTEGER_BUFFER_BYTES(value)];

    out->text = buffer + sizeof buffer;
    while (value.halves[1]) {
        uint32_t chunk = value.halves[0] & ((1UL << CHUNK_BITS) - 1);
        if (base == 10)
            chunk = divide_words(value.words);
        else
            value.whole >>= CHUNK_BITS;
        prepend_padded_digits(out, chunk, chunk_digits);
    }
    __prepend_digits(out, value.halves[0]);
    __print_integer(out, buffer + sizeof buffer);
}
