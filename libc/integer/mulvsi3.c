/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdckdint.h>
#include <stdlib.h>

int32_t __mulvsi3(int32_t a, int32_t b)
{
    int32_t result;

    if (ckd_mul(&result, a, b))
        abort();
    return result;
}
