/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

void *memcpy(void *to, const void *from, size_t bytes)
{
    char *next = to;
    const char *source = from;

    for (const char *end = source + bytes; source != end;)
        *next++ = *source++;
    return to;
}
