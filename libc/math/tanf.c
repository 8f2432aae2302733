/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "trigonometry.h"

float tanf(float x)
{
    int exponent = exponent_of(magnitude_of(x));

    if (exponent < TINY_ANGLE_EXPONENT)
        return x;
    if (exponent > 127)
        return __math_domain_error(bits_of(x));

    struct angle angle = reduced_angle(magnitude_of(x));
    uint32_t u32 = square32_of(angle.size);
    struct scaled sine = sine_of(angle.size, u32);
    struct scaled cosine = cosine_of(u32);
    bool odd = angle.quadrant & 1;
    uint32_t sign = (bits_of(x) & SIGN_BIT) ^ (odd != angle.negative ? SIGN_BIT : 0);
    return float_of(rounded(quotient(odd ? cosine : sine, odd ? sine : cosine)) | sign);
}

WIDER_NAMES(tan);
