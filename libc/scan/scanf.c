/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/variadic.h"

#include <stdio.h>

int scanf(const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vfscanf(stdin, format, arguments));
}
