/* SPDX-License-Identifier: BSD-2-Clause */
/* Text to the nearest float, ties to even, however many digits there are. */
#include "convert/decimal.h"
#include "scanner.h"
#include "system/set_errno.h"

/* A point halfway between two floats has at most 113 significant digits, so of any beyond these
   it matters only whether they are all zero. */
enum { KEPT_LIMBS = 30 };

/* Room for the smallest number to grow into an integer. */
enum { FIRST_LIMB = 15 };

/* 0.1 * 10^n overflows above the first, and 10^n rounds to zero below the second. */
enum { MOST_DECIMAL_PLACE = 39, LEAST_DECIMAL_PLACE = -45 };

/* An exponent stops growing here: far out of range, yet safe to add to a count of digits. */
#define HUGE_EXPONENT 100000000L

/* The significant digits of the input, as the fraction 0.DIGITS, times base^place. */
struct significand {
    unsigned base;
    long place;
    bool inexact; /* a digit that was not kept is not 0 */
    unsigned kept_digits;
    uint32_t hex; /* hexadecimal digits, from the top down */
    struct decimal decimal;
};

static const uint16_t powers_of_ten[LIMB_DIGITS] = { 1, 10, 100, 1000 };

static uint32_t out_of_range(uint32_t bits)
{
    __step_set_errno(ERANGE);
    return bits;
}

/* Rounds value * 2^exponent.  The value is not 0, and has at least 25 bits if it is inexact. */
static uint32_t round_to_float(uint32_t value, long exponent, bool inexact)
{
    long biased = exponent + 31 + FLOAT_BIAS;

    for (; !(value & FLOAT_SIGN); value <<= 1)
        biased--;
    if (biased > 2 * FLOAT_BIAS)
        return out_of_range(FLOAT_INFINITY);
    for (; biased < 1; biased++, value >>= 1) {
        if (!value)
            return out_of_range(0);
        inexact |= value & 1;
    }

    /* The leading one adds itself to the exponent field, and so does a carry from rounding. */
    unsigned dropped = (value & 0xff) | inexact;
    uint32_t bits = ((uint32_t)(biased - 1) << FLOAT_FRACTION_BITS) + (value >> 8);
    bits += dropped + (bits & 1) > 0x80;
    return bits == FLOAT_INFINITY || (bits < FLOAT_LEADING_ONE && dropped) ? out_of_range(bits)
                                                                           : bits;
}

static uint32_t round_decimal(struct significand *digits)
{
    if (digits->place > MOST_DECIMAL_PLACE)
        return out_of_range(FLOAT_INFINITY);
    if (digits->place < LEAST_DECIMAL_PLACE)
        return out_of_range(0);

    /* Bring the point between two limbs. */
    struct decimal *number = &digits->decimal;
    int place = (int)digits->place;
    if (place & (LIMB_DIGITS - 1))
        __decimal_multiply(number, powers_of_ten[place & (LIMB_DIGITS - 1)], 0);
    const uint16_t *point = number->limbs + FIRST_LIMB + (place >> 2);

    /* 425 / 128 is log2(10) less 0.0017, so the integer part comes to between 2^26 and 2^32. */
    int exponent = (place * 425 >> 7) - 30;
    bool inexact = digits->inexact | __decimal_scale(number, -exponent, point);

    uint32_t integer = 0;
    const uint16_t *limb = number->first;
    for (; limb < point; limb++)
        integer = integer * LIMB_BASE + (limb < number->end ? *limb : 0);
    for (; limb < number->end; limb++)
        inexact |= *limb != 0;
    return round_to_float(integer, exponent, inexact);
}

static void add_digit(struct significand *digits, unsigned digit)
{
    unsigned index = digits->kept_digits;

    if (index == (digits->base == 16 ? 2 * sizeof digits->hex : KEPT_LIMBS * LIMB_DIGITS)) {
        digits->inexact |= digit != 0;
        return;
    }
    digits->kept_digits++;
    if (digits->base == 16) {
        digits->hex |= (uint32_t)digit << (28 - 4 * index);
        return;
    }
    if (index % LIMB_DIGITS == 0)
        *digits->decimal.end++ = 0;
    digits->decimal.end[-1] += digit * powers_of_ten[LIMB_DIGITS - 1 - index % LIMB_DIGITS];
}

/* Reads digits and at most one point.  Returns whether there was a digit. */
static bool read_digits(struct scanner *in, struct significand *digits)
{
    bool any = false;
    bool in_fraction = false;

    digits->place = 0;
    digits->inexact = false;
    digits->kept_digits = 0;
    digits->hex = 0;
    digits->decimal.first = digits->decimal.end = digits->decimal.limbs + FIRST_LIMB;
    for (int c = __scan_peek(in);; c = __scan_next(in)) {
        if (c == '.' && !in_fraction) {
            in_fraction = true;
            continue;
        }
        unsigned digit = digit_value(c);
        if (digit >= digits->base)
            return any;
        any = true;
        if (digit || digits->kept_digits) {
            digits->place += !in_fraction;
            add_digit(digits, digit);
        } else {
            digits->place -= in_fraction;
        }
    }
}

static long read_exponent(struct scanner *in, char letter, size_t *accepted_count)
{
    long exponent = 0;

    if ((__scan_peek(in) | LOWER_CASE) != letter)
        return 0;
    scan_take(in);
    bool negative = scan_sign(in);
    for (int c = __scan_peek(in); is_digit(c); *accepted_count = in->count) {
        if (exponent < HUGE_EXPONENT)
            exponent = exponent * 10 + (c - '0');
        c = __scan_next(in);
    }
    return negative ? -exponent : exponent;
}

static uint32_t read_number(struct scanner *in, size_t *accepted_count)
{
    struct significand digits;
    bool after_zero = __scan_peek(in) == '0';

    digits.base = 10;
    if (after_zero) {
        int c = __scan_next(in);
        *accepted_count = in->count;
        if ((c | LOWER_CASE) == 'x') {
            scan_take(in);
            digits.base = 16;
            after_zero = false;
        }
    }
    if (!read_digits(in, &digits) && !after_zero)
        return 0;
    *accepted_count = in->count;

    long exponent = read_exponent(in, digits.base == 16 ? 'p' : 'e', accepted_count);
    if (!digits.kept_digits)
        return 0;
    if (digits.base == 16)
        return round_to_float(digits.hex, exponent + 4 * digits.place - 32, digits.inexact);
    digits.place += exponent;
    return round_decimal(&digits);
}

static bool read_word(struct scanner *in, const char *word, size_t *accepted_count)
{
    for (; *word; word++, scan_take(in)) {
        if ((__scan_peek(in) | LOWER_CASE) != *word)
            return false;
    }
    *accepted_count = in->count;
    return true;
}

static void read_nan_payload(struct scanner *in, size_t *accepted_count)
{
    int c = __scan_peek(in);

    if (c != '(')
        return;
    do
        c = __scan_next(in);
    while (c == '_' || digit_value(c) < NOT_A_DIGIT);
    if (c == ')') {
        scan_take(in);
        *accepted_count = in->count;
    }
}

uint32_t __scan_float(struct scanner *in, size_t *accepted_count)
{
    uint32_t sign = scan_sign(in) ? FLOAT_SIGN : 0;
    uint32_t bits;
    int initial = __scan_peek(in) | LOWER_CASE;

    *accepted_count = 0;
    if (initial == 'i') {
        bits = FLOAT_INFINITY;
        if (read_word(in, "inf", accepted_count))
            read_word(in, "inity", accepted_count);
    } else if (initial == 'n') {
        bits = FLOAT_NAN;
        if (read_word(in, "nan", accepted_count))
            read_nan_payload(in, accepted_count);
    } else {
        bits = read_number(in, accepted_count);
    }
    return *accepted_count ? sign | bits : 0;
}
