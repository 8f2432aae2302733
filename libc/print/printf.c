/* SPDX-License-Identifier: BSD-2-Clause */
#include "variadic.h"

#include <stdio.h>

int printf(const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vprintf(format, arguments));
}
