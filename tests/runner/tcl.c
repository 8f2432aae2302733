/* SPDX-License-Identifier: BSD-2-Clause */
#include "tcl.h"

#include <glib.h>

/* Each of these appends one word, and returns the text after it. */

static const char *read_braced(const char *text, GString *word)
{
    for (int depth = 1; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth == 0)
            return text + 1;
        if (*text == '\\' && text[1])
            g_string_append_c(word, *text++);
        g_string_append_c(word, *text);
    }
    return text;
}

static const char *read_escaped(const char *text, GString *word, gboolean quoted)
{
    for (; *text; text++) {
        char c = *text;
        if (quoted ? c == '"' : g_ascii_isspace(c))
            return text + 1;
        if (c == '\\' && text[1]) {
            c = *++text;
            c = c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
        }
        g_string_append_c(word, c);
    }
    return text;
}

char **split_tcl_list(const char *text)
{
    GPtrArray *words = g_ptr_array_new();
    while (*text) {
        if (g_ascii_isspace(*text)) {
            text++;
            continue;
        }
        GString *word = g_string_new(nullptr);
        if (*text == '{')
            text = read_braced(text + 1, word);
        else
            text = read_escaped(text + (*text == '"'), word, *text == '"');
        g_ptr_array_add(words, g_string_free(word, FALSE));
    }
    g_ptr_array_add(words, nullptr);
    return (char **)g_ptr_array_free(words, FALSE);
}
