/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef PRINT_VARIADIC_H
#define PRINT_VARIADIC_H

#include <stdarg.h>

/* The body of a function whose last parameter is format: returns the call, which passes arguments
 * on. */
#define RETURN_WITH_ARGUMENTS(call)                                                                \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    int result = call;                                                                             \
    va_end(arguments);                                                                             \
    return result

#endif
