/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#undef putc
#undef putc_unlocked

int fputc(int c, FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (file->flags & STREAM_PENDING && stream->position < stream->write_end) {
        *stream->position++ = (char)c;
        return (unsigned char)c;
    }
    return __stream_put((char)c, file);
}

[[gnu::alias("fputc"), gnu::copy(fputc)]] typeof(fputc) putc;
[[gnu::alias("fputc"), gnu::copy(fputc)]] typeof(fputc) putc_unlocked;
