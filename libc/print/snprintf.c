/* SPDX-License-Identifier: BSD-2-Clause */
#include "variadic.h"

#include <stdio.h>

int snprintf(char *text, size_t bytes, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vsnprintf(text, bytes, format, arguments));
}
