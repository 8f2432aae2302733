/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

int __descriptor_close(struct descriptor_stream *stream)
{
    FILE *file = &stream->file;
    int failed = fflush(file) | close(stream->descriptor);

    __descriptor_set_buffer(stream, nullptr, 0);
    stream->descriptor = -1;
    file->flags &= STREAM_DESCRIPTOR | STREAM_ALLOCATED;
    file->unget = 0;
    return failed ? EOF : 0;
}
