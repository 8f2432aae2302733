/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

#include <unistd.h>

#undef putchar_unlocked

[[gnu::weak]] extern FILE *const stdout;

int putchar(int c)
{
    FILE *file = &stdout ? stdout : nullptr;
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

[[gnu::alias("putchar"), gnu::copy(putchar)]] typeof(putchar) putchar_unlocked;
