/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

#include <stdckdint.h>
#include <stdlib.h>

int16_t __subvhi3(int16_t a, int16_t b)
{
    int16_t result;

    if (ckd_sub(&result, a, b))
        abort();
    return result;
}
