/* SPDX-License-Identifier: BSD-2-Clause */
/* Options that take a value, which may be a path and must not be mistaken for an input file. */
#ifndef DRIVER_VALUED_OPTION_H
#define DRIVER_VALUED_OPTION_H

#include "words.h"

enum value_kind { VALUE_TEXT, VALUE_INPUT_PATH, VALUE_OUTPUT_PATH, VALUE_TOOL_ARGUMENT };

/* Tables of these end with a null name, and list a name before any that is its prefix. */
struct valued_option {
    const char *name;
    enum value_kind kind;
    bool separate_only;
};

struct option_value {
    const char *name; /* NULL if the word is not in the table. */
    const char *value;
};

/* Matches words->items[*index] against `table`.  If the value is the next word, steps over it.
   A value that is a path comes back respelled. */
struct option_value take_valued_option(const struct valued_option *table, const struct words *words,
                                       size_t *index);

#endif
