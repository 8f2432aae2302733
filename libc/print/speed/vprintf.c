/* SPDX-License-Identifier: BSD-2-Clause */
#include "print_to_stream.h"

int vprintf(const char *format, va_list arguments)
{
    return __print_to_stream(nullptr, format, arguments);
}
