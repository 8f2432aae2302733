/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/variadic.h"

#include <stdio.h>

int sscanf(const char *text, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vsscanf(text, format, arguments));
}
