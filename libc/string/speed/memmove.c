/* SPDX-License-Identifier: BSD-2-Clause */
#include "loose.h"

#include <string.h>

void *memmove(void *to, const void *from, size_t bytes)
{
    /* memcpy works upwards, which is right unless to lies within the source. */
    if ((uintptr_t)to - (uintptr_t)from >= bytes)
        return memcpy(to, from, bytes);

    char *end = (char *)to + bytes;
    const char *source = (const char *)from + bytes;
    for (unsigned odd_bytes = bytes & 3; odd_bytes; odd_bytes--)
        *--end = *--source;
    if (bytes & 4) {
        end -= 4;
        source -= 4;
        *(loose_double *)end = *(const loose_double *)source;
    }
    while (end != to) {
        end -= 8;
        source -= 8;
        ((loose_double *)end)[1] = ((const loose_double *)source)[1];
        ((loose_double *)end)[0] = ((const loose_double *)source)[0];
    }
    return end;
}
