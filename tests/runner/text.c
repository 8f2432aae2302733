/* SPDX-License-Identifier: BSD-2-Clause */
#include "text.h"

#include <fts.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void stop(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "runner: %s\n", message);
    exit(2);
}

char *read_text(const char *path)
{
    static const char mark[] = "\xef\xbb\xbf";
    g_autofree char *bytes = nullptr;
    gsize length;
    GError *error = nullptr;
    if (!g_file_get_contents(path, &bytes, &length, &error))
        stop("%s", error->message);
    gsize start = g_str_has_prefix(bytes, mark) ? strlen(mark) : 0;
    return g_utf8_make_valid(bytes + start, (gssize)(length - start));
}

char **read_lines(const char *path)
{
    g_autofree char *text = read_text(path);
    return g_strsplit(text, "\n", 0);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

GPtrArray *list_files(char *const *folders)
{
    GPtrArray *paths = g_ptr_array_new();
    FTS *walk = fts_open(folders, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    for (const FTSENT *entry; (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F)
            g_ptr_array_add(paths, g_strdup(entry->fts_path));
    fts_close(walk);
    return paths;
}

char **split_words(const char *text)
{
    char **words;
    g_autoptr(GError) error = nullptr;
    if (g_shell_parse_argv(text, nullptr, &words, &error))
        return words;
    if (error->code != G_SHELL_ERROR_EMPTY_STRING)
        stop("%s", error->message);
    return g_new0(char *, 1);
}

static gboolean append_variable(const GMatchInfo *match, GString *result,
                                [[maybe_unused]] void *data)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    if (!g_getenv(name))
        stop("%s is not set; run the tests through make", name);
    g_string_append(result, g_getenv(name));
    return FALSE;
}

char *expand_variables(const char *text)
{
    g_autoptr(GRegex) variable = g_regex_new("\\$([A-Z_]+)", 0, 0, nullptr);
    return g_regex_replace_eval(variable, text, -1, 0, 0, append_variable, nullptr, nullptr);
}

void append_words(GPtrArray *array, char *const *words)
{
    for (; words && *words; words++)
        g_ptr_array_add(array, *words);
}

int count_matches(const char *pattern, const char *text)
{
    GError *error = nullptr;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, &error);
    if (!regex)
        stop("%s", error->message);
    g_autoptr(GMatchInfo) match = nullptr;
    int count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr))
        count++;
    return count;
}
