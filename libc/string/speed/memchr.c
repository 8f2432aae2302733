/* SPDX-License-Identifier: BSD-2-Clause */
#include "loose.h"

#include <string.h>

void *memchr(const void *block, int c, size_t bytes)
{
    char *next = (char *)block;

    if (bytes >= 16) {
        for (; (unsigned)(uintptr_t)next & 3; bytes--, next++) {
            if (*next == (char)c)
                return next;
        }
        for (; bytes >= 4 && !holds_byte(*(loose_double *)next, (char)c); bytes -= 4)
            next += 4;
    }
    for (; bytes; bytes--, next++) {
        if (*next == (char)c)
            return next;
    }
    return nullptr;
}
