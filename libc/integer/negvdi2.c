/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int64_t __negvdi2(int64_t a)
{
    return __subvdi3(0, a);
}
