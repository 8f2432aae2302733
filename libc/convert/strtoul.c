/* SPDX-License-Identifier: BSD-2-Clause */
#include "text.h"

#include <stdlib.h>

unsigned long strtoul(const char *text, char **end, int base)
{
    return __parse_long(text, end, base, false);
}
