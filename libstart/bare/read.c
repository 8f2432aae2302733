/* SPDX-License-Identifier: BSD-2-Clause */
#include "console.h"

/* Returns one byte at a time: the console cannot tell whether another will come. */
int read(int descriptor, char *buffer, int bytes)
{
    if (descriptor != STDIN_FILENO) {
        errno = EBADF;
        return -1;
    }
    if (bytes <= 0)
        return 0;

    int byte = __console_get();
    if (byte < 0)
        return 0;
    buffer[0] = (char)byte;
    return 1;
}
