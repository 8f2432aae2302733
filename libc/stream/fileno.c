/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"
#include "system/set_errno.h"

int fileno(FILE *file)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);
    if (stream)
        return stream->descriptor;
    __step_set_errno(EBADF);
    return -1;
}
