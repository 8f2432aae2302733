/* SPDX-License-Identifier: BSD-2-Clause */
#include "text.h"

#include <stdlib.h>

int atoi(const char *text)
{
    unsigned value = 0;

    while (is_space(*text))
        text++;
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    for (; is_digit(*text); text++)
        value = value * 10 + (*text - '0');
    return (int)(negative ? -value : value);
}
