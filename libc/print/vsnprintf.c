/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"

#include <string.h>

struct string_printer {
    struct printer printer;
    char *next;
    size_t room_bytes; /* apart from the terminator's */
};

static void deliver(const char *text, size_t bytes, struct printer *printer)
{
    struct string_printer *out = (struct string_printer *)printer;
    char *to = out->next;

    if (bytes > out->room_bytes)
        bytes = out->room_bytes;
    out->room_bytes -= bytes;
    out->next = to + bytes;
    memcpy(to, text, bytes);
}

int vsnprintf(char *text, size_t bytes, const char *format, va_list arguments)
{
    struct string_printer out;

    out.printer.deliver = deliver;
    va_copy(out.printer.arguments, arguments);
    out.next = text;
    out.room_bytes = bytes ? bytes - 1 : 0;
    int result = __print(&out.printer, format);
    va_end(out.printer.arguments);
    if (bytes)
        *out.next = '\0';
    return result;
}
