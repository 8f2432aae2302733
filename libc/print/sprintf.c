/* SPDX-License-Identifier: BSD-2-Clause */
#include "variadic.h"

#include <stdint.h>
#include <stdio.h>

int sprintf(char *text, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vsnprintf(text, PTRDIFF_MAX, format, arguments));
}
