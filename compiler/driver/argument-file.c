/* SPDX-License-Identifier: BSD-2-Clause */
#include "argument-file.h"

#include "fail.h"
#include "respell.h"
#include "split-arguments.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 32, MAX_FILES = 10000, MAX_MEGABYTES = 4, MAX_BYTES = MAX_MEGABYTES << 20 };

/* The limits count all files together, since files that name each other multiply. */
static size_t files_read;
static size_t bytes_read;

/* The arguments point into this, so it lasts as long as the program. */
static char storage[MAX_BYTES + MAX_FILES + 1];

static struct words read_argument_file(const char *name)
{
    if (files_read == MAX_FILES)
        fail("%s: more than %d argument files", name, MAX_FILES);
    FILE *file = fopen(respell_input(name), "rb");
    if (!file)
        fail("cannot open argument file %s: %s", name, strerror(errno));

    char *text = storage + bytes_read + files_read++;
    size_t length = fread(text, 1, MAX_BYTES - bytes_read + 1, file);
    if (ferror(file))
        fail("cannot read argument file %s: %s", name, strerror(errno));
    fclose(file);
    bytes_read += length;
    if (bytes_read > MAX_BYTES)
        fail("%s: argument files hold more than %d MB", name, MAX_MEGABYTES);

    struct words words = {};
    struct split_error error = split_arguments(text, length, &words);
    if (error.cause)
        fail("%s:%zu: %s", name, error.line, error.cause);
    return words;
}

static void expand_at_depth(const char *argument, struct words *words, int depth)
{
    const char *name = text_after(argument, "@");

    if (!name) {
        words_add(words, argument);
        return;
    }
    if (depth == MAX_DEPTH)
        fail("%s: argument files nest more than %d deep; does it name itself?", name, MAX_DEPTH);

    struct words contents = read_argument_file(name);
    for (size_t i = 0; i < contents.count; i++)
        expand_at_depth(contents.items[i], words, depth + 1);
    free(contents.items);
}

void expand_argument(const char *argument, struct words *words)
{
    expand_at_depth(argument, words, 0);
}
