/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"

#include <stdlib.h>

PRINTS_FLOATS;

int strfromd(char *text, size_t bytes, const char *format, double value)
{
    return snprintf(text, bytes, format, value);
}

/* The three types are one. */
#pragma GCC diagnostic ignored "-Wattribute-alias"
[[gnu::alias("strfromd")]] typeof(strfromf) strfromf;
[[gnu::alias("strfromd")]] typeof(strfroml) strfroml;
