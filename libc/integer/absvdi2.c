/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int64_t __absvdi2(int64_t a)
{
    return a < 0 ? __subvdi3(0, a) : a;
}
