/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"
#include "stream/stream.h"

struct stream_printer {
    struct printer printer;
    FILE *file;
};

static void deliver(struct printer *out, size_t bytes)
{
    if (__stream_write(out->text, bytes, ((struct stream_printer *)out)->file))
        out->error = OUTPUT_FAILED;
}

int vfprintf(FILE *file, const char *format, va_list arguments)
{
    struct stream_printer out;

    out.printer.deliver = deliver;
    out.file = file;
    return print_with(&out.printer, format, arguments);
}
