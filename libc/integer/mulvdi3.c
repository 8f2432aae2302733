/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdckdint.h>
#include <stdlib.h>

int64_t __mulvdi3(int64_t a, int64_t b)
{
    int64_t result;

    if (ckd_mul(&result, a, b))
        abort();
    return result;
}
