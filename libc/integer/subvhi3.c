/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdlib.h>

int16_t __subvhi3(int16_t a, int16_t b)
{
    int16_t result;

    if (__builtin_sub_overflow(a, b, &result))
        abort();
    return result;
}
