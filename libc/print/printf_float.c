/* SPDX-License-Identifier: BSD-2-Clause */
/* %a, %e, %f and %g.  Every float has a finite decimal expansion, which is worked out in full and
   then rounded once, to even. */
#include "convert/decimal.h"
#include "printer.h"

#include <stdckdint.h>

/* A float has at most 39 digits before the point, 149 after it, and 112 significant ones. */
enum { INTEGER_LIMBS = 10, MOST_DIGITS = 112 + 2 * LIMB_DIGITS, MOST_PLACES = 150 };
enum { DEFAULT_PRECISION = 6, HEX_FRACTION_DIGITS = 6 };

/* The value is 0.TEXT * 10^point.  The text does not end in 0, and zero has none. */
struct digits {
    char *text;
    int count;
    int point;
    char buffer[MOST_DIGITS];
};

static void drop_zeros(struct digits *digits)
{
    while (digits->count && digits->text[digits->count - 1] == '0')
        digits->count--;
}

/* The digits of significand * 2^exponent. */
static void expand(struct printer *out, struct digits *digits, uint32_t significand, int exponent)
{
    struct decimal number;
    uint16_t *point = number.limbs + INTEGER_LIMBS;

    point[-2] = divide_by_limb_base(significand, &point[-1]);
    number.first = point - 2;
    number.end = point;
    __decimal_scale(&number, exponent, number.limbs + DECIMAL_LIMBS);

    char *end = out->text;
    for (const uint16_t *limb = number.end; limb > number.first;)
        prepend_padded_digits(out, *--limb, LIMB_DIGITS);

    char *text = out->text;
    digits->point = (int)(point - number.first) * LIMB_DIGITS;
    for (; *text == '0'; text++)
        digits->point--;
    digits->text = text;
    digits->count = (int)(end - text);
    drop_zeros(digits);
}

static void round_to(struct digits *digits, int kept)
{
    char *text = digits->text;

    if (kept >= digits->count)
        return;
    bool tie = kept == digits->count - 1 && text[kept] == '5';
    bool up = tie ? kept && text[kept - 1] & 1 : kept >= 0 && text[kept] >= '5';

    if (kept < 0)
        kept = 0;
    if (up) {
        while (kept && text[kept - 1] == '9')
            kept--;
        if (!kept) {
            text[kept++] = '0';
            digits->point++;
        }
        text[kept - 1]++;
    }
    digits->count = kept;
    drop_zeros(digits);
}

/* Rounds for %e, %f or %g and settles the precision.  Returns whether an exponent is wanted. */
static bool round_decimal(struct printer *out, struct digits *digits, char style)
{
    if (out->precision < 0)
        out->precision = DEFAULT_PRECISION;
    if (style == 'g' && out->precision)
        out->precision--;

    int places = out->precision < MOST_PLACES ? out->precision : MOST_PLACES;
    round_to(digits, places + (style == 'f' ? digits->point : 1));
    if (style != 'g')
        return style == 'e';

    int exponent = digits->point - 1;
    bool scientific = exponent < -4 || exponent > places;
    if (!(out->flags & FLAG_ALTERNATE))
        out->precision = digits->count - 1;
    if (!scientific && ckd_sub(&out->precision, out->precision, exponent))
        out->precision = __INT_MAX__; /* and so the count overflows too */
    if (out->precision < 0)
        out->precision = 0;
    return scientific;
}

/* The rounded digits for %a, of which one stands before the point. */
static void expand_hex(struct printer *out, struct digits *digits, uint32_t significand)
{
    out->prefix[out->prefix_bytes++] = '0';
    out->prefix[out->prefix_bytes++] = (char)(out->conversion + ('x' - 'a'));
    significand <<= 1;
    if ((unsigned)out->precision < HEX_FRACTION_DIGITS) {
        int dropped_bits = 4 * (HEX_FRACTION_DIGITS - out->precision);
        uint32_t unit = 1UL << dropped_bits;
        significand = (significand + unit / 2 - !(significand & unit)) & -unit;
    }
    digits->count = 1 + HEX_FRACTION_DIGITS;
    out->base = 16;
    prepend_padded_digits(out, significand, digits->count);
    out->base = 10;
    digits->text = out->text;
    drop_zeros(digits);
    if (out->precision < 0)
        out->precision = digits->count ? digits->count - 1 : 0;
}

/* Prints count digits from an index, with zeros for those outside the text. */
static void print_digits(struct printer *out, const struct digits *digits, int from, int count)
{
    if (from < 0) {
        int zeros = -from < count ? -from : count;
        __print_repeated(out, zeros, '0');
        count -= zeros;
        from = 0;
    }
    if (from < digits->count) {
        int known = digits->count - from < count ? digits->count - from : count;
        print_text(out, digits->text + from, known);
        count -= known;
    }
    __print_repeated(out, count, '0');
}

static void prepend_exponent(struct printer *out, int exponent)
{
    bool hex = (out->conversion | LOWER_CASE) == 'a';

    prepend_padded_digits(out, exponent < 0 ? -exponent : exponent, hex ? 1 : 2);
    *--out->text = exponent < 0 ? '-' : '+';
    *--out->text = (char)((hex ? 'P' : 'E') | (out->conversion & LOWER_CASE));
}

static void print_special(struct printer *out, uint32_t magnitude)
{
    const char *name = "infnanINFNAN";

    if (magnitude != FLOAT_INFINITY)
        name += 3;
    if (!(out->conversion & LOWER_CASE))
        name += 6;
    out->flags &= ~FLAG_ZERO;
    __print_field_start(out, 3, 0);
    print_text(out, name, 3);
}

void __printf_float(struct printer *out, uint32_t bits)
{
    set_sign(out, bits & FLOAT_SIGN);
    bits &= ~FLOAT_SIGN;
    if (bits >= FLOAT_INFINITY) {
        print_special(out, bits);
        return;
    }

    int exponent = (int)(bits >> FLOAT_FRACTION_BITS) - FLOAT_BIAS;
    uint32_t significand = bits & (FLOAT_LEADING_ONE - 1);
    if (bits >= FLOAT_LEADING_ONE)
        significand |= FLOAT_LEADING_ONE;
    else
        exponent = bits ? 1 - FLOAT_BIAS : 0;

    struct digits digits;
    digits.text = digits.buffer;
    digits.count = 0;
    digits.point = 1;
    out->text = digits.buffer + sizeof digits.buffer;
    out->base = 10;
    char style = (char)(out->conversion | LOWER_CASE);
    bool scientific = true;
    if (style == 'a') {
        expand_hex(out, &digits, significand);
    } else {
        if (bits)
            expand(out, &digits, significand, exponent - FLOAT_FRACTION_BITS);
        scientific = round_decimal(out, &digits, style);
        exponent = digits.point - 1;
    }

    char suffix[sizeof "p+127"];
    out->text = suffix + sizeof suffix;
    if (scientific) {
        prepend_exponent(out, exponent);
        digits.point = 1;
    }

    const char *suffix_start = out->text;
    unsigned suffix_bytes = suffix + sizeof suffix - suffix_start;
    int integer_digits = digits.point > 0 ? digits.point : 1;
    bool has_point = out->precision || out->flags & FLAG_ALTERNATE;
    __print_field_start(out, suffix_bytes + integer_digits + has_point + out->precision, 0);
    print_digits(out, &digits, digits.point - integer_digits, integer_digits);
    print_text(out, ".", has_point);
    print_digits(out, &digits, digits.point, out->precision);
    print_text(out, suffix_start, suffix_bytes);
}
