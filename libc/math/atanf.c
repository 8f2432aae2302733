/* SPDX-License-Identifier: BSD-2-Clause */
#include <math.h>

#include "kernel.h"

float atanf(float x)
{
    return atan2f(x, 1.0F);
}

WIDER_NAMES(atan);
