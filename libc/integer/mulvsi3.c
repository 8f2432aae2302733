/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdlib.h>

int32_t __mulvsi3(int32_t a, int32_t b)
{
    int32_t result;

    if (__builtin_mul_overflow(a, b, &result))
        abort();
    return result;
}
