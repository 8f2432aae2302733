/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdarg.h>
#include <stdio.h>

int vscanf(const char *format, va_list arguments)
{
    return vfscanf(stdin, format, arguments);
}
