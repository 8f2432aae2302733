/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <string.h>

int fputs(const char *text, FILE *file)
{
    return __stream_write(text, strlen(text), file) ? EOF : 0;
}
