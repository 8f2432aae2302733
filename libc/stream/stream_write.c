/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

size_t __stream_write(const char *data, size_t bytes, FILE *file)
{
    while (bytes) {
        int part = transfer_bytes(bytes);
        part = file ? file->__write(data, part, file) : __stdout_write(data, part);
        if (part <= 0)
            break;
        data += (unsigned)part;
        bytes -= (unsigned)part;
    }
    return bytes;
}
