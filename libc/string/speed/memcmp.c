/* SPDX-License-Identifier: BSD-2-Clause */
#include "loose.h"

#include <string.h>

int memcmp(const void *first, const void *second, size_t bytes)
{
    const unsigned char *a = first;
    const unsigned char *b = second;
    const unsigned char *end = a + bytes;

    for (const unsigned char *doubles_end = end - (bytes & 3); a != doubles_end; a += 4, b += 4) {
        if (*(const loose_double *)a != *(const loose_double *)b)
            break;
    }
    for (; a != end; a++, b++) {
        if (*a != *b)
            return *a - *b;
    }
    return 0;
}
