/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

int vsprintf(char *text, const char *format, va_list arguments)
{
    return vsnprintf(text, PTRDIFF_MAX, format, arguments);
}
