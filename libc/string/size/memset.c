/* SPDX-License-Identifier: BSD-2-Clause */
#include "string/loose.h"

#include <string.h>

void *memset(void *to, int c, size_t bytes)
{
    uint16_t pair = (unsigned char)c * 0x0101U;
    uint32_t pattern = (uint32_t)pair << 16 | pair;
    char *next = (char *)to + bytes;

    while (((uintptr_t)next ^ (uintptr_t)to) & 3)
        *--next = (char)pair;
    while (next != to) {
        next -= sizeof pattern;
        *(loose_double *)next = pattern;
    }
    return to;
}
