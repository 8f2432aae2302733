/* SPDX-License-Identifier: BSD-2-Clause */
/* Short pieces of text are gathered, so that a line takes few calls of write. */
#include "print_to_stream.h"
#include "print/printer.h"
#include "stream/stream.h"

#include <string.h>

enum { GATHERED_BYTES = 40 };

struct stream_printer {
    struct printer printer;
    FILE *file;
    unsigned held_bytes;
    char held[GATHERED_BYTES];
};

static void deliver(struct printer *printer, size_t bytes)
{
    struct stream_printer *out = (struct stream_printer *)printer;
    unsigned held_bytes = out->held_bytes;

    if (bytes <= GATHERED_BYTES - held_bytes) {
        out->held_bytes = held_bytes + bytes;
        memcpy(out->held + held_bytes, printer->text, bytes);
        return;
    }
    out->held_bytes = 0;
    if (__stream_write(out->held, held_bytes, out->file) ||
        __stream_write(printer->text, bytes, out->file))
        printer->error = OUTPUT_FAILED;
}

int __print_to_stream(FILE *file, const char *format, va_list arguments)
{
    struct stream_printer out;

    out.printer.deliver = deliver;
    out.file = file;
    out.held_bytes = 0;
    int result = print_with(&out.printer, format, arguments);
    return __stream_write(out.held, out.held_bytes, file) ? EOF : result;
}
