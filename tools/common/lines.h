/* SPDX-License-Identifier: BSD-2-Clause */
/* Text made of lines of words.  A byte-order mark, CRs and "#" comments are passed over. */
#ifndef CRKIT_LINES_H
#define CRKIT_LINES_H

#include "error.h"

#include <stddef.h>
#include <stdint.h>

enum { LINE_MAX_BYTES = 4096, LINE_MAX_WORDS = 64 };

struct lines {
    const char *origin;
    const char *next;
    const char *end;
    struct error *error;
    bool failed;
    unsigned number;
    size_t word_count;
    const char *words[LINE_MAX_WORDS];
    char buffer[LINE_MAX_BYTES + 1];
};

void lines_begin(struct lines *lines, const char *text, size_t size, const char *origin,
                 struct error *error);
/* Go to the next line that has words.  False at the end, and once `failed` is set. */
bool lines_next(struct lines *lines);
/* Report an error at the current line, set `failed` and return false. */
[[gnu::format(printf, 2, 3)]] bool lines_fail(struct lines *lines, const char *format, ...);
/* Read a word as a number, or report that it is none. */
bool lines_number(struct lines *lines, size_t word, uint32_t *value);

/* Decimal, or hexadecimal after "0x"; nothing else may be in the text. */
bool parse_number(const char *text, uint64_t max, uint64_t *value);

#endif
