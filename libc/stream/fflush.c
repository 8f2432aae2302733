/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

/* Absent when no stream can hold output. */
[[gnu::weak]] int __flush_streams(unsigned flags);

int fflush(FILE *file)
{
    if (!file)
        return __flush_streams ? __flush_streams(__SWR) : 0;
    return file->flush ? file->flush(file) : 0;
}
