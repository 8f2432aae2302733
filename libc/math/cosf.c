/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "trigonometry.h"

float cosf(float x)
{
    int exponent = exponent_of(magnitude_of(x));

    if (exponent < TINY_ANGLE_EXPONENT)
        return 1.0F;
    if (exponent > 127)
        return __math_domain_error(bits_of(x));
    return __math_sine(magnitude_of(x), 1);
}

WIDER_NAMES(cos);
OTHER_NAME(cosf, _cosf); /* as picolibc's own code calls it */
