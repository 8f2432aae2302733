/* SPDX-License-Identifier: BSD-2-Clause */
#include "text.h"

#include <stdlib.h>

long strtol(const char *text, char **end, int base)
{
    return (long)__parse_long(text, end, base, true);
}
