/* SPDX-License-Identifier: BSD-2-Clause */
#include "convert/decimal.h"
#include "print/printer.h"

static char *prepend_by_shifting(const struct printer *out, uint32_t value)
{
    char *text = out->text;
    unsigned mask = out->base - 1;
    int bits = out->base == 16 ? 4 : out->base == 8 ? 3 : 1;

    for (; value; value >>= bits)
        *--text = digit_character(out, value & mask);
    return text;
}

static inline uint16_t take_digit(char *digit, uint16_t value)
{
    uint16_t rest = value / 10;

    *digit = (char)('0' + value - rest * 10);
    return rest;
}

void __prepend_digits(struct printer *out, uint32_t value)
{
    if (out->base != 10) {
        out->text = prepend_by_shifting(out, value);
        return;
    }

    char *text = out->text;
    while (value > UINT16_MAX) {
        /* The high word is below 7 * 10000, so subtracting is the quickest way to divide it. */
        uint16_t high = 0;
        for (; value >= (uint32_t)LIMB_BASE << 16; high++)
            value -= (uint32_t)LIMB_BASE << 16;
        uint16_t limb;
        value = (uint32_t)high << 16 | divide_by_limb_base(value, &limb);

        text -= LIMB_DIGITS;
        *text =
            (char)('0' + take_digit(text + 1, take_digit(text + 2, take_digit(text + 3, limb))));
    }
    for (uint16_t rest = (uint16_t)value; rest;)
        rest = take_digit(--text, rest);
    out->text = text;
}
