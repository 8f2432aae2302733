/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

size_t strlen(const char *text)
{
    const char *next = text;

    while (*next && next[1])
        next += 2;
    return next - text + (*next != 0);
}
