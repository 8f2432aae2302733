/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"

int vsscanf(const char *text, const char *format, va_list arguments)
{
    struct scanner in;

    scan_text(&in, text);
    return __scan(&in, format, arguments);
}
