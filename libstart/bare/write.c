/* SPDX-License-Identifier: BSD-2-Clause */
#include "console.h"

int write(int descriptor, char *buffer, int bytes)
{
    if (descriptor != STDOUT_FILENO && descriptor != STDERR_FILENO) {
        errno = EBADF;
        return -1;
    }
    for (int i = 0; i < bytes; i++)
        __console_put(buffer[i]);
    return bytes;
}
