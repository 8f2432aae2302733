/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"
#include "system/set_errno.h"

#include <unistd.h>

int __descriptor_write(const char *data, int bytes, FILE *file)
{
    if (file->flags & __SWR) {
        int written = write(((struct descriptor_stream *)file)->descriptor, data, bytes);
        if (written > 0)
            return written;
    } else {
        __step_set_errno(EBADF);
    }
    file->flags |= __SERR;
    return _FDEV_ERR;
}
