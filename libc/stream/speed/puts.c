/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

#include <string.h>

int puts(const char *text)
{
    return __stream_write(text, strlen(text), nullptr) || __stdout_write("\n", 1) <= 0 ? EOF : 0;
}
