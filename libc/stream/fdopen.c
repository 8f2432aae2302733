/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <stdlib.h>

FILE *fdopen(int descriptor, const char *mode)
{
    int open_flags;
    if (!__stdio_flags(mode, &open_flags))
        return nullptr;

    struct descriptor_stream *stream = malloc(sizeof *stream);
    if (!stream)
        return nullptr;
    stream->file.unget = 0;
    stream->file.flags = STREAM_DESCRIPTOR | STREAM_ALLOCATED;
    stream->file.put = __stream_put;
    return __descriptor_attach(stream, descriptor, mode);
}
