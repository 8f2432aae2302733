/* SPDX-License-Identifier: BSD-2-Clause */
/* Strings and lists of them.  A driver soon becomes another program, so it frees none of them. */
#ifndef DRIVER_WORDS_H
#define DRIVER_WORDS_H

#include <stddef.h>

struct words {
    const char **items; /* Ends with a null pointer, once it holds anything. */
    size_t count;
    size_t capacity;
};

void words_add(struct words *words, const char *word);
void words_add_all(struct words *words, const struct words *more);

[[gnu::format(printf, 1, 2)]] char *text_format(const char *format, ...);
bool text_equal(const char *left, const char *right);

/* Returns what follows `prefix` in `text`, or NULL if it does not start so. */
const char *text_after(const char *text, const char *prefix);

#endif
