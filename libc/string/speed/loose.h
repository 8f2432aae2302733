/* SPDX-License-Identifier: BSD-2-Clause */
/* The processor reads and writes at any address. */
#ifndef STRING_SPEED_LOOSE_H
#define STRING_SPEED_LOOSE_H

#include <stdint.h>

typedef uint32_t loose_double __attribute__((aligned(1), may_alias));

static inline bool holds_byte(uint32_t four, char c)
{
    uint16_t low = (uint16_t)four;
    uint16_t high = four >> 16;

    return (char)low == c || (char)high == c || (char)(low >> 8) == c || (char)(high >> 8) == c;
}

#endif
