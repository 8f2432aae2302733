/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdckdint.h>
#include <stdlib.h>

int64_t __subvdi3(int64_t a, int64_t b)
{
    int64_t result;

    if (ckd_sub(&result, a, b))
        abort();
    return result;
}
