/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "exponential.h"
#include "logarithm.h"

enum parity { FRACTIONAL, EVEN, ODD };

/* Of a magnitude other than 0; infinity is even. */
static enum parity parity_of(uint32_t magnitude)
{
    int exponent = exponent_of(magnitude);

    if (exponent < 0)
        return FRACTIONAL;
    if (exponent > 23)
        return EVEN;

    uint32_t from_units = significand_of(magnitude) << exponent;
    if (from_units << 1 != 0)
        return FRACTIONAL;
    return from_units != 0 ? ODD : EVEN;
}

static int32_t exact_high_product(int32_t a, int32_t b)
{
    return (int32_t)((int64_t)a * b >> 32);
}

/* ln(1 + z) = z - z * (z/2 - z^2 * (1/3 - z/4 + z^2/5)), as Q62, to 2^-36 of itself. */
static int64_t log_of_one_plus(int32_t z38)
{
    int32_t square44 = exact_high_product(z38, z38);
    int32_t factor32 = INT32_C(0x55555555) - (z38 >> 8) +
                       (int32_t)(product(high_word((uint32_t)square44), 0xffff / 5) >> 12);
    int32_t shortfall38 = (z38 >> 1) - ((exact_high_product(square44, factor32) + 32) >> 6);

    return (int64_t)z38 * (INT32_C(1) << 24) - ((int64_t)z38 * shortfall38 >> 14);
}

/* The bits of x^y, for finite magnitudes, with x not 0 or 1 and y not 0. */
static uint32_t finite_power(uint32_t x_bits, uint32_t y_bits, bool y_negative)
{
    struct log_reduction x = reduce_for_log(scaled_of(x_bits));
    int64_t logarithm = log_of_one_plus(x.z38);
    int fraction_bits = 62;

    if (!is_near_one(x)) {
        const struct log_point *point = &__math_log_points[x.index];
        int32_t coarse24 = x.exponent * LN2_Q24 + point->log24;
        int32_t tail46 =
            (int32_t)point->tail38 * 256 + __math_log_tails46[x.index] + x.exponent * LN2_TAIL_Q46;
        logarithm =
            (logarithm >> 6) + (int64_t)coarse24 * (INT64_C(1) << 32) + (int64_t)tail46 * 1024;
        fraction_bits = 56;
    }

    /* 40 bits of the logarithm times 24 of y.  The product's top bit is bit 62 or 63. */
    bool negative = (logarithm < 0) != y_negative;
    uint64_t size = logarithm < 0 ? -(uint64_t)logarithm : (uint64_t)logarithm;
    int zeros = __builtin_clzll(size);
    struct scaled y = scaled_of(y_bits);
    size = (size << zeros >> 24) * (y.significand >> 8);

    int shift_to_q32 = fraction_bits + zeros - y.exponent - 33;
    if (shift_to_q32 > 63)
        return ONE_BITS;
    if (shift_to_q32 > 0)
        size >>= shift_to_q32;
    if (size >> 39 != 0)
        return bits_of(__math_range_error(negative ? 0 : INFINITY_BITS));
    return exponential((uint16_t)(size >> 23), (uint32_t)size, negative);
}

float powf(float x, float y)
{
    uint32_t base = magnitude_of(x);
    uint32_t power = magnitude_of(y);
    bool y_negative = bits_of(y) & SIGN_BIT;

    if ((power == 0 || bits_of(x) == ONE_BITS) && !is_signalling(base) && !is_signalling(power))
        return 1.0F;
    if (base > INFINITY_BITS || power > INFINITY_BITS)
        return __math_domain_error(base > INFINITY_BITS ? bits_of(x) : bits_of(y));

    enum parity parity = bits_of(x) & SIGN_BIT ? parity_of(power) : EVEN;
    uint32_t sign = parity == ODD ? SIGN_BIT : 0;
    if (base == 0 && y_negative && power != INFINITY_BITS)
        return __math_range_error(sign | INFINITY_BITS);
    if (base != ONE_BITS && (base == 0 || base == INFINITY_BITS || power == INFINITY_BITS))
        return float_of(sign | ((base > ONE_BITS) != y_negative ? INFINITY_BITS : 0));
    if (parity == FRACTIONAL)
        return __math_domain_error(bits_of(x));
    return float_of(sign | (base == ONE_BITS ? ONE_BITS : finite_power(base, power, y_negative)));
}

WIDER_NAMES(pow);
OTHER_NAME(powf, _powf); /* as picolibc's own code calls it */
