/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

/* The program may have made its device stdout, which exit must then flush. */
ROUTE_THROUGH_STDOUT;
__asm__(".globl ___flush_streams");

int __device_write(const char *data, int bytes, FILE *file)
{
    int done = 0;

    if (file->flags & __SWR) {
        while (done < bytes && file->put(data[done], file) >= 0)
            done++;
    }
    if (done < bytes)
        file->flags |= __SERR;
    return done;
}
