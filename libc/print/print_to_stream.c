/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "stream/stream.h"

struct stream_printer {
    struct printer printer;
    FILE *file;
};

static void deliver(const char *text, size_t bytes, struct printer *out)
{
    if (__stream_write(text, bytes, ((struct stream_printer *)out)->file))
        out->count |= PRINT_FAILED;
}

int __print_to_stream(FILE *file, const char *format, va_list arguments)
{
    struct stream_printer out;

    out.printer.deliver = deliver;
    va_copy(out.printer.arguments, arguments);
    out.file = file;
    int result = __print(&out.printer, format);
    va_end(out.printer.arguments);
    return result;
}
