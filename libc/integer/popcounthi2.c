/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __popcounthi2(uint16_t value)
{
    value -= value >> 1 & 0x5555;
    value = (value & 0x3333) + (value >> 2 & 0x3333);
    value = (value + (value >> 4)) & 0x0f0f;
    return (uint8_t)(value + (value >> 8));
}
