/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

int setvbuf(FILE *file, char *buffer, int mode, size_t bytes)
{
    if (mode != _IOFBF && mode != _IOLBF && mode != _IONBF)
        return EOF;

    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (!stream) {
        struct __file_ext *device = (struct __file_ext *)file;
        return file->flags & __SEXT && device->setvbuf ? device->setvbuf(file, buffer, mode, bytes)
                                                       : 0;
    }

    if (fflush(file) || buffered_input_bytes(stream))
        return EOF;
    if (!bytes) {
        buffer = nullptr;
        bytes = BUFSIZ;
    }
    file->flags &= ~STREAM_BY_LINE;
    if (mode == _IOLBF)
        file->flags |= STREAM_BY_LINE;
    __descriptor_set_buffer(stream, buffer, mode == _IONBF ? 0 : transfer_bytes(bytes));
    return 0;
}
