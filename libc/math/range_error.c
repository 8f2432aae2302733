/* SPDX-License-Identifier: BSD-2-Clause */
#include <errno.h>

#include "kernel.h"

float __math_range_error(uint32_t result)
{
    errno = ERANGE;
    return float_of(result);
}
