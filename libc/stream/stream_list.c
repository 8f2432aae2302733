/* SPDX-License-Identifier: BSD-2-Clause */
/* The list of the open streams that may hold output. */
#include "stream.h"

[[gnu::weak]] extern FILE *const stdout;
[[gnu::weak]] extern FILE *const stderr;

static FILE *first;

void __stream_forget(FILE *file)
{
    for (FILE **link = &first; *link; link = &(*link)->__next) {
        if (*link == file) {
            *link = file->__next;
            return;
        }
    }
}

void __stream_remember(FILE *file)
{
    __stream_forget(file);
    file->__next = first;
    first = file;
}

static int flush_matching(FILE *file, unsigned flags)
{
    return file && (file->flags & flags) == flags && file->flush ? file->flush(file) : 0;
}

int __flush_streams(unsigned flags)
{
    int failed = 0;

    for (FILE *file = first; file; file = file->__next)
        failed |= flush_matching(file, flags);

    /* A program's own standard streams are in no list. */
    if (&stdout)
        failed |= flush_matching(stdout, flags);
    if (&stderr)
        failed |= flush_matching(stderr, flags);
    return failed ? EOF : 0;
}

void __step_flush_streams(void)
{
    __flush_streams(__SWR);
}
