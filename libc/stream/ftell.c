/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

long ftell(FILE *file)
{
    long position = __stream_seek(file, 0, SEEK_CUR);

    return position < 0 ? -1 : position - read_ahead_bytes(file);
}

[[gnu::alias("ftell")]] typeof(ftell) ftello;
