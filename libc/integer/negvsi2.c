/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int32_t __negvsi2(int32_t a)
{
    return __subvsi3(0, a);
}
