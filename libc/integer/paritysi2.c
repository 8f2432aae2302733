/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __paritysi2(uint32_t value)
{
    return __parityhi2((uint16_t)value ^ (uint16_t)(value >> 16));
}
