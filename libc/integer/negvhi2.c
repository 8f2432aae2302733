/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int16_t __negvhi2(int16_t a)
{
    return __subvhi3(0, a);
}
