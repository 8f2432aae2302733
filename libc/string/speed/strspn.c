/* SPDX-License-Identifier: BSD-2-Clause */
#include "string/character_set.h"

#include <string.h>

size_t strspn(const char *text, const char *accepted)
{
    struct character_set set = {};
    const char *next = text;

    add_characters(&set, accepted);
    while (has_character(&set, *next))
        next++;
    return next - text;
}
