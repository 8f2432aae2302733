/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

void *memchr(const void *block, int c, size_t bytes)
{
    char *next = (char *)block;

    for (; bytes & 3; bytes--, next++) {
        if (*next == (char)c)
            return next;
    }
    for (; bytes; bytes -= 4, next += 4) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            if (next[i] == (char)c)
                return next + i;
        }
    }
    return NULL;
}
