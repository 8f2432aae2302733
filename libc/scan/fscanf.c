/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/variadic.h"

#include <stdio.h>

int fscanf(FILE *file, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vfscanf(file, format, arguments));
}
