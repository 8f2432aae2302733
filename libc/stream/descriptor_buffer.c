/* SPDX-License-Identifier: BSD-2-Clause */
/* The operations of a descriptor stream that has a buffer. */
#include "stream.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void empty(struct descriptor_stream *stream)
{
    stream->file.flags &= ~STREAM_PENDING;
    stream->position = stream->read_end = stream->write_end = stream->buffer;
}

/* With no room on the heap, the stream goes on without a buffer. */
static bool has_buffer(struct descriptor_stream *stream)
{
    if (stream->buffer)
        return true;
    char *buffer = malloc(stream->buffer_bytes);
    __descriptor_set_buffer(stream, buffer, buffer ? stream->buffer_bytes : 0);
    stream->file.flags |= STREAM_OWNS_BUFFER;
    return buffer;
}

static int flush_output(struct descriptor_stream *stream)
{
    const char *end = stream->position;

    empty(stream);
    for (const char *next = stream->buffer; next < end;) {
        int written = __descriptor_write(next, (int)(end - next), &stream->file);
        if (written <= 0)
            return EOF;
        next += written;
    }
    return 0;
}

static int flush(FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (file->flags & STREAM_PENDING)
        return flush_output(stream);

    /* Input that was read ahead goes back to the file; a pipe or a terminal cannot take it. */
    int ahead_bytes = buffered_input_bytes(stream);
    if (!ahead_bytes || lseek(stream->descriptor, -ahead_bytes, SEEK_CUR) >= 0)
        empty(stream);
    return 0;
}

static int write_buffered(const char *data, int bytes, FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (!(file->flags & STREAM_PENDING) ||
        stream->position - stream->buffer == stream->buffer_bytes) {
        if (flush(file))
            return _FDEV_ERR;
        if (!(file->flags & __SWR) || bytes >= stream->buffer_bytes || !has_buffer(stream))
            return __descriptor_write(data, bytes, file);
        empty(stream);
        file->flags |= STREAM_PENDING;
        if (!(file->flags & STREAM_BY_LINE))
            stream->write_end += stream->buffer_bytes;
    }

    char *to = stream->position;
    int room_bytes = stream->buffer_bytes - (int)(to - stream->buffer);
    if (bytes > room_bytes)
        bytes = room_bytes;
    stream->position = to + bytes;
    memcpy(to, data, bytes);
    if (file->flags & STREAM_BY_LINE && memchr(data, '\n', bytes) && flush_output(stream))
        return _FDEV_ERR;
    return bytes;
}

static int get_buffered(FILE *file)
{
    struct descriptor_stream *stream = (struct descriptor_stream *)file;

    if (stream->position >= stream->read_end) {
        if (flush(file))
            return _FDEV_ERR;
        if (!has_buffer(stream))
            return __descriptor_get(file);
        int count = __descriptor_read(stream->buffer, stream->buffer_bytes, file);
        if (count < 0)
            return count;
        stream->read_end += count;
    }
    return (unsigned char)*stream->position++;
}

void __descriptor_set_buffer(struct descriptor_stream *stream, char *buffer, int bytes)
{
    FILE *file = &stream->file;

    if (file->flags & STREAM_OWNS_BUFFER)
        free(stream->buffer);
    file->flags &= ~STREAM_OWNS_BUFFER;
    stream->buffer = bytes ? buffer : nullptr;
    stream->buffer_bytes = bytes;
    empty(stream);
    file->__write = bytes ? write_buffered : __descriptor_write;
    file->get = bytes ? get_buffered : __descriptor_get;
    file->flush = bytes ? flush : nullptr;
    __stream_remember(file);
}
