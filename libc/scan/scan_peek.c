/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"

static inline int peek(struct scanner *in)
{
    if (in->count == in->limit)
        return EOF;
    if (in->text) {
        int c = in->text[in->count];
        return c ? c : EOF;
    }
    if (in->ahead == NOT_READ)
        in->ahead = in->get(in->file);
    return in->ahead;
}

int __scan_peek(struct scanner *in)
{
    return peek(in);
}

int __scan_next(struct scanner *in)
{
    scan_take(in);
    return peek(in);
}
