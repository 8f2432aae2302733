/* SPDX-License-Identifier: BSD-2-Clause */
#include "helpers.h"

int __parityhi2(uint16_t value)
{
    value ^= value >> 8;
    value ^= value >> 4;
    /* Bit n of the constant is the parity of n. */
    return (int)(0x6996U >> (value & 15) & 1);
}
