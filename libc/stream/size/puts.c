/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

int puts(const char *text)
{
    do {
        if (__stdout_write(*text ? text : "\n", 1) <= 0)
            return EOF;
    } while (*text++);
    return 0;
}
