/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdlib.h>

int64_t __mulvdi3(int64_t a, int64_t b)
{
    int64_t result;

    if (__builtin_mul_overflow(a, b, &result))
        abort();
    return result;
}
