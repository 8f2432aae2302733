/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

FILE *fopen(const char *path, const char *mode)
{
    int descriptor = __descriptor_open(path, mode);
    if (descriptor < 0)
        return nullptr;

    FILE *file = fdopen(descriptor, mode);
    if (!file)
        close(descriptor);
    return file;
}
