/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"
#include "stream/stream.h"

static void deliver(struct printer *out, size_t bytes)
{
    do {
        if (__stdout_write(out->text++, 1) <= 0)
            out->count |= PRINT_FAILED;
    } while (--bytes);
}

int vprintf(const char *format, va_list arguments)
{
    struct printer out;

    out.deliver = deliver;
    return print_with(&out, format, arguments);
}
