/* SPDX-License-Identifier: BSD-2-Clause */
#include <string.h>

int strcmp(const char *a, const char *b)
{
    unsigned char from_a;
    unsigned char from_b;

    do {
        from_a = *a++;
        from_b = *b++;
    } while (from_a == from_b && from_a);
    return from_a - from_b;
}
