/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __popcountsi2(uint32_t value)
{
    value -= value >> 1 & 0x55555555;
    value = (value & 0x33333333) + (value >> 2 & 0x33333333);

    /* Each digit counts at most 4 bits, so the halves add without carries. */
    uint16_t sum = (uint16_t)value + (uint16_t)(value >> 16);
    sum = (sum & 0x0f0f) + (sum >> 4 & 0x0f0f);
    return (uint8_t)(sum + (sum >> 8));
}
