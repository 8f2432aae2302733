/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

int fclose(FILE *file)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (stream) {
        int result = __descriptor_close(stream);
        release_stream(file);
        return result;
    }

    __stream_forget(file);
    struct __file_close *device = (struct __file_close *)file;
    return file->flags & __SCLOSE && device->close ? device->close(file) : fflush(file);
}
