/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

int __descriptor_get(FILE *file)
{
    char c;
    int count = __descriptor_read(&c, 1, file);

    return count > 0 ? (unsigned char)c : count;
}
