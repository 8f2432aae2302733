/* SPDX-License-Identifier: BSD-2-Clause */
/* libFuzzer target for the syntax of argument files.  Whatever splits must survive being quoted
   and split again. */
#include "split-arguments.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *append_quoted(char *end, const char *word)
{
    *end++ = '"';
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || *word == '\0') {
            size_t extra = backslashes + (*word == '"');
            end = (char *)memset(end, '\\', extra) + extra;
        }
        if (*word == '\0')
            break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *end++ = *word;
    }
    return stpcpy(end, "\"\r\n");
}

static void check_round_trip(const struct words *words, size_t size)
{
    /* At worst each character doubles, and is a word with quotes and a line end of its own. */
    char *text = malloc(6 * size + 1);
    char *end = text;
    struct words again = {};

    if (!text)
        abort();
    for (size_t i = 0; i < words->count; i++)
        end = append_quoted(end, words->items[i]);
    if (split_arguments(text, (size_t)(end - text), &again).cause || again.count != words->count)
        abort();
    for (size_t i = 0; i < words->count; i++)
        if (!text_equal(words->items[i], again.items[i]))
            abort();
    free(again.items);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = malloc(size + 1);
    struct words words = {};

    if (!text)
        abort();
    memcpy(text, data, size);
    if (!split_arguments(text, size, &words).cause)
        check_round_trip(&words, size);
    free(words.items);
    free(text);
    return 0;
}
