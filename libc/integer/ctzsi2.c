/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __ctzsi2(uint32_t value)
{
    uint16_t low = (uint16_t)value;

    return low ? __ctzhi2(low) : 16 + __ctzhi2((uint16_t)(value >> 16));
}
