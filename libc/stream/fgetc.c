/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"
#include "system/set_errno.h"

#undef getc_unlocked

[[gnu::noinline]] static int get_slowly(FILE *file)
{
    if (file->unget) {
        int c = (unsigned char)(file->unget - 1);
        file->unget = 0;
        return c;
    }

    int c = _FDEV_ERR;
    if (file->flags & __SRD)
        c = file->get(file);
    else
        __step_set_errno(EBADF);
    if (c >= 0)
        return (unsigned char)c;
    file->flags |= c == _FDEV_ERR ? __SERR : __SEOF;
    return EOF;
}

int fgetc(FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (file->flags & STREAM_DESCRIPTOR && !file->unget && stream->position < stream->read_end)
        return (unsigned char)*stream->position++;
    return get_slowly(file);
}

[[gnu::alias("fgetc")]] typeof(fgetc) getc;
[[gnu::alias("fgetc")]] typeof(fgetc) getc_unlocked;
