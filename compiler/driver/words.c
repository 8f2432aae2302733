/* SPDX-License-Identifier: BSD-2-Clause */
#include "words.h"

#include "fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void words_add(struct words *words, const char *word)
{
    if (words->count + 2 > words->capacity) {
        words->capacity = 2 * words->capacity + 16;
        const char **items = reallocarray(words->items, words->capacity, sizeof *items);
        if (!items)
            fail("out of memory");
        words->items = items;
    }
    words->items[words->count++] = word;
    words->items[words->count] = nullptr;
}

void words_add_all(struct words *words, const struct words *more)
{
    for (size_t i = 0; i < more->count; i++)
        words_add(words, more->items[i]);
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        fail("out of memory");
    return text;
}

bool text_equal(const char *left, const char *right)
{
    return strcmp(left, right) == 0;
}

const char *text_after(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);

    return strncmp(text, prefix, length) == 0 ? text + length : nullptr;
}
