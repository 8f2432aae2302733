/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream/stream.h"

#undef putchar_unlocked

int putchar(int c)
{
    char byte = (char)c;

    return __stdout_write(&byte, 1) > 0 ? (unsigned char)byte : EOF;
}

__typeof__(putchar) putchar_unlocked __attribute__((alias("putchar"), copy(putchar)));
