/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

/* What is out of range, or a NaN, saturates by its sign. */
int64_t __fixsfdi(float value)
{
    bool negative = bits_of(value) & SIGN_BIT;

    if (magnitude_of(value) >= POWER_OF_TWO_BITS(63))
        return negative ? INT64_MIN : INT64_MAX;

    int64_t size = (int64_t)__fixunssfdi(float_of(magnitude_of(value)));
    return negative ? -size : size;
}
