/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

int strcmp(const char *a, const char *b)
{
    for (; *a == *b; a++, b++) {
        if (!*a)
            return 0;
    }
    return (unsigned char)*a - (unsigned char)*b;
}
