/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

[[gnu::weak]] int __flush_streams(unsigned flags);

int __descriptor_read(char *data, int bytes, FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (file->flags & __SEOF)
        return _FDEV_EOF;

    /* A prompt must show before the program waits for the answer (C11 7.21.3). */
    if (__flush_streams && (!stream->buffer_bytes || file->flags & STREAM_BY_LINE))
        __flush_streams(STREAM_BY_LINE | STREAM_PENDING);

    int count = read(stream->descriptor, data, bytes);
    if (count > 0)
        return count;
    file->flags |= count ? __SERR : __SEOF;
    return count ? _FDEV_ERR : _FDEV_EOF;
}
