/* SPDX-License-Identifier: BSD-2-Clause */
/* The floating-point routines that are written in C, and what they share. */
#ifndef HFP_H
#define HFP_H

#include <stdint.h>

#include "../libc/math/float_bits.h"

float __floatdisf(int64_t value);
float __floatundisf(uint64_t value);
int64_t __fixsfdi(float value);
uint64_t __fixunssfdi(float value);
float __powisf2(float base, int power);
float _Complex __mulsc3(float a, float b, float c, float d);
float _Complex __divsc3(float a, float b, float c, float d);

/* Round significand * 2^(biased_exponent - 127 - 31); see pack.sp. */
float __hfp_pack(uint32_t significand, int biased_exponent, int sign);

/* Annex G recovers an infinite complex result from the direction of an infinite operand. */
static inline float direction(float part)
{
    return __builtin_copysignf(magnitude_of(part) == INFINITY_BITS ? 1.0F : 0.0F, part);
}

static inline bool either_infinite(float real, float imaginary)
{
    return magnitude_of(real) == INFINITY_BITS || magnitude_of(imaginary) == INFINITY_BITS;
}

static inline bool both_nan(float real, float imaginary)
{
    return magnitude_of(real) > INFINITY_BITS && magnitude_of(imaginary) > INFINITY_BITS;
}

#endif
