/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

#include <unistd.h>

#undef putchar_unlocked

extern FILE *const stdout __attribute__((weak));

int putchar(int c)
{
    FILE *file = &stdout ? stdout : NULL;
    int descriptor = STDOUT_FILENO;

    if (file) {
        if (__builtin_expect(file->flush || !(file->flags & STREAM_DESCRIPTOR), false))
            return fputc(c, file);
        descriptor = ((struct descriptor_stream *)file)->descriptor;
    }

    unsigned char byte = c;
    if (__builtin_expect(write(descriptor, &byte, 1) > 0, true))
        return byte;
    if (file)
        file->flags |= __SERR;
    return EOF;
}

__typeof__(putchar) putchar_unlocked __attribute__((alias("putchar"), copy(putchar)));
