/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"
#include "system/set_errno.h"

#include <unistd.h>

long __stream_seek(FILE *file, long offset, int whence)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (stream)
        return file->flags & STREAM_PENDING && fflush(file)
                   ? -1
                   : lseek(stream->descriptor, offset, whence);

    struct __file_ext *device = (struct __file_ext *)file;
    if (file->flags & __SEXT && device->seek)
        return device->seek(file, offset, whence);
    __step_set_errno(ESPIPE);
    return -1;
}
