/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

/* Up to this length, a byte at a time beats measuring first. */
enum { SHORT_BYTES = 14 };

[[gnu::noinline]] static char *copy_rest(char *to, const char *from)
{
    memcpy(to + SHORT_BYTES, from + SHORT_BYTES, strlen(from + SHORT_BYTES) + 1);
    return to;
}

char *strcpy(char *to, const char *from)
{
#pragma GCC unroll SHORT_BYTES
    for (int i = 0; i < SHORT_BYTES; i++) {
        if (!(to[i] = from[i]))
            return to;
    }
    return copy_rest(to, from);
}
