/* SPDX-License-Identifier: BSD-2-Clause */
#include "printer.h"
#include "variadic.h"

int printf(const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(__print_to_stream(NULL, format, arguments));
}
