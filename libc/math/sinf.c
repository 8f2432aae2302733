/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "trigonometry.h"

float sinf(float x)
{
    int exponent = exponent_of(magnitude_of(x));

    if (exponent < TINY_ANGLE_EXPONENT)
        return x;
    if (exponent > 127)
        return __math_domain_error(bits_of(x));
    return __math_sine(magnitude_of(x), high_word(bits_of(x)) >> 14 & 2);
}

WIDER_NAMES(sin);
OTHER_NAME(sinf, _sinf); /* as picolibc's own code calls it */
