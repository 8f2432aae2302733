/* SPDX-License-Identifier: BSD-2-Clause */
#include "variadic.h"

#include <stdio.h>

int fprintf(FILE *file, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vfprintf(file, format, arguments));
}
