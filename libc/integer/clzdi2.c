/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __clzdi2(uint64_t value)
{
    uint32_t high = (uint32_t)(value >> 32);

    return high ? __clzsi2(high) : 32 + __clzsi2((uint32_t)value);
}
