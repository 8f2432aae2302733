/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"
#include "system/set_errno.h"

FILE *freopen(const char *path, const char *mode, FILE *file)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);

    /* Virtual I/O cannot change the mode of an open file. */
    if (!stream || !path) {
        __step_set_errno(EBADF);
        return nullptr;
    }

    __descriptor_close(stream);
    int descriptor = __descriptor_open(path, mode);
    if (descriptor < 0) {
        release_stream(file);
        return nullptr;
    }
    return __descriptor_attach(stream, descriptor, mode);
}
