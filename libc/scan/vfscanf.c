/* SPDX-License-Identifier: BSD-2-Clause */
#include "scanner.h"

int vfscanf(FILE *file, const char *format, va_list arguments)
{
    struct scanner in = { .ahead = NOT_READ, .get = fgetc, .file = file };
    int result = __scan(&in, format, arguments);

    if (in.ahead >= 0)
        ungetc(in.ahead, file);
    return result;
}
