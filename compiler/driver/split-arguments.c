/* SPDX-License-Identifier: BSD-2-Clause */
/* White space separates arguments and either kind of quote groups them.  As on Windows, a
   backslash is an ordinary character unless a run of them ends at a double quote: there each pair
   stands for one backslash, and an odd one makes the quote an ordinary character. */
#include "split-arguments.h"

#include <string.h>

struct splitter {
    const char *in;
    char *out;
    char open_quote;
};

static bool is_separator(char character)
{
    /* DOS editors end a file with control-Z. */
    return character != '\0' && strchr(" \t\r\n\f\v\x1a", character) != nullptr;
}

static void copy_backslashes(struct splitter *splitter)
{
    size_t count = strspn(splitter->in, "\\");
    bool before_quote = splitter->in[count] == '"' && splitter->open_quote != '\'';
    size_t kept = before_quote ? count / 2 : count;

    splitter->in += count;
    memset(splitter->out, '\\', kept);
    splitter->out += kept;
    if (before_quote && count % 2 != 0)
        *splitter->out++ = *splitter->in++;
}

/* Copies one argument, and stops at the character that ends it. */
static void copy_argument(struct splitter *splitter)
{
    for (char next; (next = *splitter->in) != '\0' && next != '\n';) {
        if (next == '\\') {
            copy_backslashes(splitter);
            continue;
        }
        if (!splitter->open_quote && is_separator(next))
            return;
        if (next == splitter->open_quote)
            splitter->open_quote = '\0';
        else if (!splitter->open_quote && (next == '"' || next == '\''))
            splitter->open_quote = next;
        else
            *splitter->out++ = next;
        splitter->in++;
    }
}

struct split_error split_arguments(char *text, size_t length, struct words *words)
{
    if (memchr(text, '\0', length))
        return (struct split_error){ "this is not ASCII or UTF-8 text: it holds a null byte", 1 };
    text[length] = '\0';

    const char *after_byte_order_mark = text_after(text, "\xef\xbb\xbf");
    struct splitter splitter = { after_byte_order_mark ? after_byte_order_mark : text, text, '\0' };
    size_t line = 1;

    for (char next = *splitter.in; next != '\0'; next = *++splitter.in) {
        if (!is_separator(next)) {
            words_add(words, splitter.out);
            copy_argument(&splitter);
            if (splitter.open_quote)
                return (struct split_error){ "a quote is not closed on its line", line };
            /* Ending the argument may overwrite the separator. */
            next = *splitter.in;
            *splitter.out++ = '\0';
            if (next == '\0')
                break;
        }
        line += next == '\n';
    }
    return (struct split_error){ nullptr, 0 };
}
