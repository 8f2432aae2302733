/* SPDX-License-Identifier: BSD-2-Clause */
/* Exact conversion between binary and decimal, in integer arithmetic.  A number is held in limbs of
   four decimal digits, and scaled by powers of two. */
#ifndef CONVERT_DECIMAL_H
#define CONVERT_DECIMAL_H

#include <stdint.h>

enum { LIMB_DIGITS = 4, LIMB_BASE = 10000, DECIMAL_LIMBS = 48 };

enum { FLOAT_FRACTION_BITS = 23, FLOAT_BIAS = 127 };
#define FLOAT_SIGN 0x80000000UL
#define FLOAT_INFINITY 0x7f800000UL
#define FLOAT_NAN 0x7fc00000UL
#define FLOAT_LEADING_ONE 0x00800000UL

/* The limbs from first to end, most significant first; all others count as zero.  Scaling moves no
   limb, so the decimal point keeps its place in the array. */
struct decimal {
    uint16_t *first;
    uint16_t *end;
    uint16_t limbs[DECIMAL_LIMBS];
};

/* Divides a value below 10000 * 65536 by 10000. */
static inline uint16_t divide_by_limb_base(uint32_t value, uint16_t *remainder)
{
    /* 53687 is 2^29 / 10000 rounded down, so the estimate is low by at most 2. */
    uint16_t quotient = (uint32_t)(uint16_t)(value >> 14) * 53687U >> 15;
    uint16_t rest = (uint16_t)value - quotient * (unsigned)LIMB_BASE;

    for (; rest >= LIMB_BASE; rest -= LIMB_BASE)
        quotient++;
    *remainder = rest;
    return quotient;
}

/* Sets the number to number * factor + addend, where the addend counts in units of the last limb.
   Both are at most 2^15. */
void __decimal_multiply(struct decimal *number, uint16_t factor, uint16_t addend);

/* Multiplies by 2^exponent.  New limbs stop before limit; returns whether that lost anything. */
bool __decimal_scale(struct decimal *number, int exponent, const uint16_t *limit);

#endif
