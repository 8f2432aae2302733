/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

int fseek(FILE *file, long offset, int whence)
{
    if (whence == SEEK_CUR)
        offset -= read_ahead_bytes(file);
    if (__stream_seek(file, offset, whence) < 0)
        return -1;

    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (stream)
        stream->position = stream->read_end = stream->buffer;
    file->unget = 0;
    file->flags &= ~__SEOF;
    return 0;
}

[[gnu::alias("fseek")]] typeof(fseek) fseeko;
