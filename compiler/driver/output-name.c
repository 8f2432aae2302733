/* SPDX-License-Identifier: BSD-2-Clause */
#include "output-name.h"

#include "words.h"

#include <string.h>

const char *output_name(const char *source, const char *suffix)
{
    for (const char *separator; (separator = strpbrk(source, "/\\")) != nullptr;)
        source = separator + 1;

    const char *dot = strrchr(source, '.');
    size_t stem_length = dot && dot != source ? (size_t)(dot - source) : strlen(source);
    return text_format("%.*s%s", (int)stem_length, source, suffix);
}
