/* SPDX-License-Identifier: BSD-2-Clause */
#include "print/printer.h"

#include <stdlib.h>

PRINTS_FLOATS;

char *gcvt(double value, int digits, char *text)
{
    sprintf(text, "%.*g", digits, value);
    return text;
}

/* The three types are one. */
#pragma GCC diagnostic ignored "-Wattribute-alias"
[[gnu::alias("gcvt")]] typeof(gcvtf) gcvtf;
[[gnu::alias("gcvt")]] typeof(gcvtl) gcvtl;
