// SPDX-License-Identifier: BSD-2-Clause
#include <bits/functexcept.h>
#include <cstdarg>
#include <cstring>

// The formats read "vector::_M_range_check: __n (which is %zu) >= ..." or "%s: __pos ...".  The
// function's name, before the colon, is message enough, and needs no number formatting.
[[gnu::weak]] void std::__throw_out_of_range_fmt(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *name = format[0] == '%' ? va_arg(arguments, const char *) : format;
    va_end(arguments);

    static const char ending[] = ": out of range";
    char message[64];
    size_t length = 0;
    while (length < sizeof message - sizeof ending && name[length] &&
           !(name[length] == ':' && name[length + 1] == ' ')) {
        message[length] = name[length];
        length++;
    }
    memcpy(message + length, ending, sizeof ending);
    __fatal(message);
}
