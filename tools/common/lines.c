/* SPDX-License-Identifier: BSD-2-Clause */
#include "lines.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void lines_begin(struct lines *lines, const char *text, size_t size, const char *origin,
                 struct error *error)
{
    static const char byte_order_mark[3] = { '\xEF', '\xBB', '\xBF' };
    *lines = (struct lines){ .origin = origin, .next = text, .end = text + size, .error = error };
    if (size >= sizeof byte_order_mark && !memcmp(text, byte_order_mark, sizeof byte_order_mark))
        lines->next += sizeof byte_order_mark;
}

static bool split_words(struct lines *lines)
{
    static const char blanks[] = " \t\r";
    char *rest = nullptr;

    lines->word_count = 0;
    for (char *word = strtok_r(lines->buffer, blanks, &rest); word && word[0] != '#';
         word = strtok_r(nullptr, blanks, &rest)) {
        if (lines->word_count == LINE_MAX_WORDS)
            return lines_fail(lines, "more than %d words", LINE_MAX_WORDS);
        lines->words[lines->word_count++] = word;
    }
    return lines->word_count > 0;
}

bool lines_next(struct lines *lines)
{
    while (!lines->failed && lines->next < lines->end) {
        const char *newline = memchr(lines->next, '\n', (size_t)(lines->end - lines->next));
        size_t length = (size_t)((newline ? newline : lines->end) - lines->next);

        lines->number++;
        if (length > LINE_MAX_BYTES)
            return lines_fail(lines, "longer than %d bytes", LINE_MAX_BYTES);
        if (memchr(lines->next, '\0', length))
            return lines_fail(lines, "not text: it holds a null byte");
        memcpy(lines->buffer, lines->next, length);
        lines->buffer[length] = '\0';
        lines->next = newline ? newline + 1 : lines->end;
        if (split_words(lines))
            return true;
    }
    return false;
}

bool lines_fail(struct lines *lines, const char *format, ...)
{
    struct error cause;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    lines->failed = true;
    return fail(lines->error, "%s:%u: %s", lines->origin, lines->number, cause.text);
}

bool lines_number(struct lines *lines, size_t word, uint32_t *value)
{
    uint64_t number = 0;
    if (!parse_number(lines->words[word], UINT32_MAX, &number))
        return lines_fail(lines, "'%s' is not a 32-bit number", lines->words[word]);
    *value = (uint32_t)number;
    return true;
}

bool parse_number(const char *text, uint64_t max, uint64_t *value)
{
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    const char *digits = is_hex ? text + 2 : text;

    if (!*digits || digits[strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(digits, nullptr, is_hex ? 16 : 10);
    return errno == 0 && *value <= max;
}
