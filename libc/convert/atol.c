/* SPDX-License-Identifier: BSD-2-Clause */
#include "text.h"

#include <stdlib.h>

long atol(const char *text)
{
    return (long)__parse_long(text, nullptr, 10, true);
}
