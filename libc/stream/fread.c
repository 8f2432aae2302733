/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <string.h>

/* Reads at least one byte and returns the count, or returns less than 1. */
static int read_some(char *to, int bytes, FILE *file)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);

    if (stream && !file->unget && (file->flags & (__SRD | STREAM_PENDING)) == __SRD) {
        int buffered_bytes = buffered_input_bytes(stream);
        if (buffered_bytes) {
            if (bytes > buffered_bytes)
                bytes = buffered_bytes;
            memcpy(to, stream->position, bytes);
            stream->position += bytes;
            return bytes;
        }
        if (bytes >= stream->buffer_bytes)
            return __descriptor_read(to, bytes, file);
    }

    int c = fgetc(file);
    if (c == EOF)
        return 0;
    *to = (char)c;
    return 1;
}

size_t fread(void *data, size_t item_bytes, size_t count, FILE *file)
{
    char *to = data;
    size_t left_bytes = item_bytes * count;

    while (left_bytes) {
        int bytes = read_some(to, transfer_bytes(left_bytes), file);
        if (bytes <= 0)
            break;
        to += (unsigned)bytes;
        left_bytes -= (unsigned)bytes;
    }
    return whole_items(count, item_bytes, left_bytes);
}
