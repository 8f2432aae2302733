/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <string.h>

/* Moves what the buffer holds of the line, up to a limit.  Returns the count. */
static int take_buffered(FILE *file, char *to, int most_bytes)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (!stream || file->unget)
        return 0;

    int bytes = buffered_input_bytes(stream);
    if (bytes > most_bytes)
        bytes = most_bytes;
    if (!bytes)
        return 0;
    const char *newline = memchr(stream->position, '\n', bytes);
    if (newline)
        bytes = (int)(newline - stream->position) + 1;
    memcpy(to, stream->position, bytes);
    stream->position += bytes;
    return bytes;
}

char *fgets(char *line, int line_bytes, FILE *file)
{
    if (line_bytes <= 0)
        return nullptr;

    char *to = line;
    for (int room_bytes = line_bytes - 1; room_bytes;) {
        int bytes = take_buffered(file, to, room_bytes);
        if (!bytes) {
            int c = fgetc(file);
            if (c == EOF && (to == line || !feof(file)))
                return nullptr;
            if (c == EOF)
                break;
            *to = (char)c;
            bytes = 1;
        }
        room_bytes -= bytes;
        to += bytes;
        if (to[-1] == '\n')
            break;
    }
    *to = '\0';
    return line;
}
