/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <fcntl.h>

int __descriptor_open(const char *path, const char *mode)
{
    int open_flags;

    return __stdio_flags(mode, &open_flags) ? open(path, open_flags, 0666) : -1;
}
