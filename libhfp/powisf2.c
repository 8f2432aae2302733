/* SPDX-License-Identifier: BSD-2-Clause */
#include "hfp.h"

float __powisf2(float base, int power)
{
    unsigned remaining = power < 0 ? -(unsigned)power : (unsigned)power;
    float result = remaining & 1 ? base : 1.0F;

    for (remaining >>= 1; remaining != 0; remaining >>= 1) {
        base *= base;
        if (remaining & 1)
            result *= base;
    }
    return power < 0 ? 1.0F / result : result;
}
