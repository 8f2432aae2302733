/* SPDX-License-Identifier: BSD-2-Clause */
/* The fields of an IEEE 754 single-precision number. */
#ifndef FLOAT_BITS_H
#define FLOAT_BITS_H

#include <limits.h>
#include <stdint.h>

#define SIGN_BIT UINT32_C(0x80000000)
#define QUIET_BIT UINT32_C(0x00400000)
#define INFINITY_BITS UINT32_C(0x7f800000)
#define EXPONENT_BIAS 127
#define POWER_OF_TWO_BITS(exponent) ((uint32_t)(EXPONENT_BIAS + (exponent)) << 23)
#define ONE_BITS POWER_OF_TWO_BITS(0)
#define LEAST_NORMAL_BITS POWER_OF_TWO_BITS(-126)

/* significand * 2^(exponent - 31), with bit 31 of the significand set. */
struct scaled {
    uint32_t significand;
    int exponent;
};

union float_bits {
    float value;
    uint32_t bits;
};

static inline uint32_t bits_of(float value)
{
    return (union float_bits){ .value = value }.bits;
}

static inline float float_of(uint32_t bits)
{
    return (union float_bits){ .bits = bits }.value;
}

static inline uint32_t magnitude_of(float value)
{
    return bits_of(value) & ~SIGN_BIT;
}

static inline bool is_signalling(uint32_t bits)
{
    return (bits & ~SIGN_BIT) > INFINITY_BITS && !(bits & QUIET_BIT);
}

static inline uint16_t high_word(uint32_t value)
{
    return (uint16_t)(value >> 16);
}

/* Of a value other than 0. */
static inline int leading_zeros(uint32_t value)
{
    return __builtin_clzl(value) - (int)(sizeof(long) * CHAR_BIT - 32);
}

/* Of a normal magnitude. */
static inline int exponent_of(uint32_t magnitude)
{
    return (int)(high_word(magnitude) >> 7) - EXPONENT_BIAS;
}

/* Of a normal number, with its top bit at bit 31. */
static inline uint32_t significand_of(uint32_t bits)
{
    return bits << 8 | SIGN_BIT;
}

/* value * 2^(exponent - 31), for a value other than 0. */
static inline struct scaled normalised(uint32_t value, int exponent)
{
    int zeros = leading_zeros(value);

    return (struct scaled){ value << zeros, exponent - zeros };
}

/* Of a finite magnitude other than 0. */
static inline struct scaled scaled_of(uint32_t magnitude)
{
    if (high_word(magnitude) < high_word(LEAST_NORMAL_BITS))
        return normalised(magnitude, -126 + 8);
    return (struct scaled){ significand_of(magnitude), exponent_of(magnitude) };
}

#endif
