/* SPDX-License-Identifier: BSD-2-Clause */
#include "string/character_set.h"

#include <string.h>

size_t strcspn(const char *text, const char *rejected)
{
    struct character_set set = {};
    const char *next = text;

    add_character(&set, '\0');
    add_characters(&set, rejected);
    while (!has_character(&set, *next))
        next++;
    return next - text;
}
