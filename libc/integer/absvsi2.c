/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int32_t __absvsi2(int32_t a)
{
    return a < 0 ? __subvsi3(0, a) : a;
}
