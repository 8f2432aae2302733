/* SPDX-License-Identifier: BSD-2-Clause */
#include <errno.h>

#include "kernel.h"

uint32_t __math_rounded(uint32_t significand, int exponent)
{
    uint32_t bits = 0;

    if (exponent > 127) {
        bits = INFINITY_BITS;
    } else if (exponent >= -126) {
        bits = rounded((struct scaled){ significand, exponent });
    } else if (exponent >= -150) {
        /* Exact powers of two get here, so a tie goes to even. */
        uint32_t halves = significand >> (-119 - exponent);
        bool tie = halves << (-119 - exponent) == significand;
        bits = (halves + (!tie || (halves & 2))) >> 1;
    }
    if (bits == 0 || bits == INFINITY_BITS)
        errno = ERANGE;
    return bits;
}
