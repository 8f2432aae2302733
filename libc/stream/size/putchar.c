/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

#undef putchar_unlocked

int putchar(int c)
{
    char byte = (char)c;

    return __stdout_write(&byte, 1) > 0 ? (unsigned char)byte : EOF;
}

[[gnu::alias("putchar"), gnu::copy(putchar)]] typeof(putchar) putchar_unlocked;
