/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "variadic.h"

int fprintf(FILE *file, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(__print_to_stream(file, format, arguments));
}
