/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef STRING_CHARACTER_SET_H
#define STRING_CHARACTER_SET_H

#include <stdint.h>

/* The high four bits of a character choose a bit, and the low four a word. */
struct character_set {
    uint16_t words[16];
};

static inline void add_character(struct character_set *set, unsigned char c)
{
    set->words[c & 15] |= 1U << (c >> 4);
}

static inline bool has_character(const struct character_set *set, unsigned char c)
{
    return set->words[c & 15] >> (c >> 4) & 1;
}

static inline void add_characters(struct character_set *set, const char *characters)
{
    for (; *characters; characters++)
        add_character(set, *characters);
}

#endif
