/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int16_t __absvhi2(int16_t a)
{
    return a < 0 ? __subvhi3(0, a) : a;
}
