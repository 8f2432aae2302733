/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __ctzhi2(uint16_t value)
{
    return 16 - __clzhi2(~value & (value - 1U));
}
