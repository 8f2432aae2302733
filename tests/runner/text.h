/* SPDX-License-Identifier: BSD-2-Clause */
/* Reading and splitting text.  Each function stops the runner with a message if it cannot. */
#ifndef RUNNER_TEXT_H
#define RUNNER_TEXT_H

#include <glib.h>

[[gnu::format(printf, 1, 2), noreturn]] void stop(const char *format, ...);

/* A file as valid UTF-8, with no byte-order mark.  Other bytes, NUL too, become U+FFFD. */
char *read_text(const char *path);
char **read_lines(const char *path);

/* The files below the folders of a null-terminated list, in order of name. */
GPtrArray *list_files(char *const *folders);

/* Splits as a shell would, with quotes but no expansion. */
char **split_words(const char *text);

/* Replaces each $NAME with its value in the environment. */
char *expand_variables(const char *text);

/* Appends the strings of a null-terminated list, which may itself be null. */
void append_words(GPtrArray *array, char *const *words);

/* How often a Perl-style pattern matches; ^ and $ match at each line. */
int count_matches(const char *pattern, const char *text);

#endif
