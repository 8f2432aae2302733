/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"

#include <string.h>

struct string_printer {
    struct printer printer;
    char *next;
    size_t room_bytes; /* apart from the terminator's */
};

static void deliver(struct printer *printer, size_t bytes)
{
    struct string_printer *out = (struct string_printer *)printer;
    char *to = out->next;

    if (bytes > out->room_bytes)
        bytes = out->room_bytes;
    out->room_bytes -= bytes;
    out->next = to + bytes;
    memcpy(to, printer->text, bytes);
}

int vsnprintf(char *text, size_t bytes, const char *format, va_list arguments)
{
    struct string_printer out;

    out.printer.deliver = deliver;
    out.next = text;
    out.room_bytes = bytes ? bytes - 1 : 0;
    int result = print_with(&out.printer, format, arguments);
    if (bytes)
        *out.next = '\0';
    return result;
}
