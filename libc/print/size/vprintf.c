/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"
#include "stream/stream.h"

static void deliver(struct printer *out, size_t bytes)
{
    for (const char *next = out->text; bytes; bytes--) {
        if (__stdout_write(next++, 1) <= 0)
            out->error = OUTPUT_FAILED;
    }
}

int vprintf(const char *format, va_list arguments)
{
    struct printer out;

    out.deliver = deliver;
    return print_with(&out, format, arguments);
}
