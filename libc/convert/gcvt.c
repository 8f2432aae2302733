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
__typeof__(gcvtf) gcvtf __attribute__((alias("gcvt")));
__typeof__(gcvtl) gcvtl __attribute__((alias("gcvt")));
