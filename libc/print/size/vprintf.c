/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"
#include "stream/stream.h"

static void deliver(struct printer *out, size_t bytes)
{
    for (const char *end = out->text + bytes; out->text != end; out->text++) {
        if (__stdout_write(out->text, 1) <= 0)
            out->error = OUTPUT_FAILED;
    }
}

int vprintf(const char *format, va_list arguments)
{
    struct printer out;

    out.deliver = deliver;
    return print_with(&out, format, arguments);
}
