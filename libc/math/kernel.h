/* SPDX-License-Identifier: BSD-2-Clause */
/* What the fixed-point math kernels share.  "Qn" is a value times 2^n.  The kernels give the
   same bits whatever the width of int, so that a host can check them on every argument. */
#ifndef MATH_KERNEL_H
#define MATH_KERNEL_H

#include "constants.h"
#include "float_bits.h"

/* Give a routine a further C name, whatever type the headers declare for that. */
#if __SIZEOF_DOUBLE__ == __SIZEOF_FLOAT__
#define OTHER_NAME(routine, name)                                                                  \
    extern typeof(routine) name##_alias __asm__("_" #name)                                         \
        __attribute__((weak, alias(#routine), copy(routine)))
#else
#define OTHER_NAME(routine, name) extern typeof(routine) name##_alias
#endif

/* Make the double and long double names of `name` those of its float routine. */
#define WIDER_NAMES(name)                                                                          \
    OTHER_NAME(name##f, name);                                                                     \
    OTHER_NAME(name##f, name##l)

/* A NaN argument comes back quiet.  Any other gives EDOM and a NaN. */
float __math_domain_error(uint32_t argument);
/* Sets ERANGE, and returns `result`. */
float __math_range_error(uint32_t result);
/* Like rounded(), for any exponent.  A result of zero or infinity sets ERANGE. */
uint32_t __math_rounded(uint32_t significand, int exponent);

/* The bits of the nearest float, which must be normal. */
static inline uint32_t rounded(struct scaled value)
{
    uint16_t field = (uint16_t)(value.exponent + EXPONENT_BIAS - 1) << 7;

    return (((value.significand >> 7) + 1) >> 1) + ((uint32_t)field << 16);
}

static inline uint32_t product(uint16_t a, uint16_t b)
{
    return (uint32_t)a * b;
}

static inline int32_t signed_product(int16_t a, int16_t b)
{
    return (int32_t)a * b;
}

/* a * b / 2^32, less than 3 too small. */
static inline uint32_t high_product(uint32_t a, uint32_t b)
{
    return product(high_word(a), high_word(b)) + high_word(product(high_word(a), (uint16_t)b)) +
           high_word(product((uint16_t)a, high_word(b)));
}

/* a * a / 2^32, less than 2 too small. */
static inline uint32_t high_square(uint32_t a)
{
    return product(high_word(a), high_word(a)) + (product(high_word(a), (uint16_t)a) >> 15);
}

/* For a significand that may have lost its top bit, but no more. */
static inline struct scaled renormalised(uint32_t significand, int exponent)
{
    if (significand & SIGN_BIT)
        return (struct scaled){ significand, exponent };
    return (struct scaled){ significand << 1, exponent - 1 };
}

/* a / b, less than 2^-30 of itself too small. */
static inline struct scaled quotient(struct scaled a, struct scaled b)
{
    return renormalised((uint32_t)(((uint64_t)a.significand << 31) / b.significand),
                        a.exponent - b.exponent);
}

#endif
