/* SPDX-License-Identifier: BSD-2-Clause */
#include "console.h"

int write(int fd, char *buffer, int count)
{
    if (fd != STDOUT_FILENO && fd != STDERR_FILENO) {
        errno = EBADF;
        return -1;
    }
    for (int i = 0; i < count; i++)
        __console_put(buffer[i]);
    return count;
}
