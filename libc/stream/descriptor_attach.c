/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <fcntl.h>
#include <unistd.h>

FILE *__descriptor_attach(struct descriptor_stream *stream, int descriptor, const char *mode)
{
    int open_flags;

    stream->file.flags |= __stdio_flags(mode, &open_flags);
    stream->descriptor = descriptor;
    __descriptor_set_buffer(stream, nullptr, BUFSIZ);
    if (open_flags & O_APPEND)
        lseek(descriptor, 0, SEEK_END);
    return &stream->file;
}
