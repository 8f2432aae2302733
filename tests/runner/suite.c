/* SPDX-License-Identifier: BSD-2-Clause */
#include "suite.h"

#include "command.h"
#include "dg.h"
#include "text.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

/* A line "KIND WORD...: reason" of a suite's file. */
struct exception {
    const char *kind;
    char **words;
    const char *reason;
};

struct suite {
    char *folder;
    GPtrArray *files; /* Relative to the folder. */
    char **options;
    enum action action; /* Of a file without dg-do. */
    const char *marker; /* If not null, only files that match it are tests. */
    GArray *exceptions;
};

static void add_files(struct suite *suite, char **patterns)
{
    if (!suite->folder)
        stop("a suite's folder line must come before its files line");
    g_autoptr(GPtrArray) paths = list_files((char *[]){ suite->folder, nullptr });
    for (guint i = 0; i < paths->len; i++) {
        char *file = (char *)paths->pdata[i] + strlen(suite->folder) + 1;
        bool wanted = false;
        for (char **pattern = patterns; *pattern; pattern++)
            wanted |= fnmatch(*pattern, file,
                              FNM_EXTMATCH | (strstr(*pattern, "**") ? 0 : FNM_PATHNAME)) == 0;
        if (wanted)
            g_ptr_array_add(suite->files, file);
    }
}

static bool add_exception(struct suite *suite, const char *kind, char *text)
{
    static const char *const kinds[] = { "fails", "varies", "omit", "needs", "unfit", nullptr };
    char *colon = strstr(text, ": ");
    if (!colon || !g_strv_contains(kinds, kind))
        return false;
    *colon = '\0';
    struct exception exception = { kind, split_words(text), colon + 2 };
    g_array_append_val(suite->exceptions, exception);
    return exception.words[0] != nullptr;
}

static bool read_suite_line(struct suite *suite, char *line)
{
    char *text = strchr(line, ' ');
    if (!text)
        return false;
    *text++ = '\0';
    g_strchug(text);
    if (strcmp(line, "folder") == 0)
        suite->folder = expand_variables(text);
    else if (strcmp(line, "files") == 0)
        add_files(suite, split_words(text));
    else if (strcmp(line, "options") == 0)
        suite->options = split_words(text);
    else if (strcmp(line, "default") == 0)
        suite->action = strcmp(text, "run") == 0 ? ACTION_RUN : ACTION_COMPILE;
    else if (strcmp(line, "matching") == 0)
        suite->marker = text;
    else
        return add_exception(suite, line, text);
    return true;
}

static const struct suite *load_suite(const char *path)
{
    /* The lines of one file come one after another. */
    static const char *last_path;
    static struct suite *suite;
    if (path == last_path)
        return suite;
    last_path = path;

    suite = g_new0(struct suite, 1);
    suite->files = g_ptr_array_new();
    suite->exceptions = g_array_new(FALSE, FALSE, sizeof(struct exception));
    char **lines = read_lines(path);
    for (int i = 0; lines[i]; i++)
        if (*g_strstrip(lines[i]) && *lines[i] != '#' && !read_suite_line(suite, lines[i]))
            stop("%s:%d: not a line of a suite", path, i + 1);
    if (suite->files->len == 0)
        stop("%s: there are no such files in %s", path, suite->folder);
    return suite;
}

/* A sample is a function of the names alone, so it is the same everywhere. */
static bool is_sampled(const char *name, unsigned one_in)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, name, -1);
    digest[8] = '\0';
    return g_ascii_strtoull(digest, nullptr, 16) % one_in == 0;
}

static bool is_marked(const struct suite *suite, const char *path)
{
    if (!suite->marker)
        return true;
    g_autofree char *text = read_text(path);
    return count_matches(suite->marker, text) > 0;
}

void expand_suite(const struct test *line, GPtrArray *tests)
{
    const struct suite *suite = load_suite(line->path);
    int stem_length = (int)(strrchr(line->path, '.') - line->path);
    const char *variant = line->name + strlen(line->path);
    for (guint i = 0; i < suite->files->len; i++) {
        const char *file = suite->files->pdata[i];
        g_autofree char *name =
            g_strdup_printf("%.*s/%s%s", stem_length, line->path, file, variant);
        g_autofree char *path = g_build_filename(suite->folder, file, nullptr);
        if (!is_sampled(name, line->one_in) || !is_marked(suite, path))
            continue;
        struct test *test = g_memdup2(line, sizeof *line);
        test->name = g_steal_pointer(&name);
        test->path = g_steal_pointer(&path);
        test->suite = suite;
        g_ptr_array_add(tests, test);
    }
}

/* WORD is a file's name, or a pattern of them, and after any '@' a pattern for the set and options.
 */
static bool names_test(const char *word, const struct test *test)
{
    /* "@(" begins a choice within a pattern. */
    g_auto(GStrv) part = g_regex_split_simple("@(?!\\()", word, 0, 0);
    const char *file = test->path + strlen(test->suite->folder) + 1;
    g_autofree char *variant = g_strconcat("*", part[1] ? part[1] : "", "*", nullptr);
    return fnmatch(part[0], file, FNM_EXTMATCH) == 0 &&
           fnmatch(variant, strchr(test->name, ' '), FNM_EXTMATCH) == 0;
}

static const struct exception *find_exception(const struct test *test, const char *kind)
{
    const GArray *exceptions = test->suite->exceptions;
    for (guint i = 0; i < exceptions->len; i++) {
        const struct exception *exception = &g_array_index(exceptions, struct exception, i);
        if (strcmp(exception->kind, kind) != 0)
            continue;
        for (char **word = exception->words; *word; word++)
            if (names_test(*word, test))
                return exception;
    }
    return nullptr;
}

static const char *find_unfit_message(const struct suite *suite, const char *messages)
{
    for (guint i = 0; i < suite->exceptions->len; i++) {
        const struct exception *exception = &g_array_index(suite->exceptions, struct exception, i);
        if (strcmp(exception->kind, "unfit") == 0 && count_matches(exception->words[0], messages))
            return exception->reason;
    }
    return nullptr;
}

/* Puts the suite's options before the line's, and adds what an exception says the test needs. */
static void add_options(struct test *test)
{
    GPtrArray *words = g_ptr_array_new();
    for (char **word = test->suite->options; word && *word; word++)
        g_ptr_array_add(words, expand_variables(*word));
    append_words(words, test->words);
    const struct exception *needs = find_exception(test, "needs");
    for (char **word = needs ? needs->words : nullptr; word && *word; word++) {
        if (g_str_has_prefix(*word, "status="))
            test->expect->status = (int)g_ascii_strtoll(strchr(*word, '=') + 1, nullptr, 10);
        else if (**word == '-' || **word == '$')
            g_ptr_array_add(words, expand_variables(*word));
    }
    g_ptr_array_add(words, nullptr);
    test->words = (char **)g_ptr_array_free(words, FALSE);
}

static enum verdict skip(const char *reason)
{
    printf("%s\n", reason);
    return SKIPPED;
}

enum verdict run_suite_test(const struct test *member, const char *scratch)
{
    struct test test = *member;
    test.action = test.suite->action;
    g_setenv("SET", test.set->name, TRUE);
    add_options(&test);
    test.warnings = WARNINGS_IGNORED;
    const char *misfit = apply_dg_directives(&test, scratch);
    if (misfit)
        return skip(misfit);
    const struct exception *exception = find_exception(&test, "varies");
    if (!exception)
        exception = find_exception(&test, "omit");
    if (exception)
        return skip(exception->reason);

    enum verdict verdict = run_test(&test, scratch);
    exception = find_exception(&test, "fails");
    if (verdict != FAILED && exception) {
        printf("runner: this passes, but its suite says that it fails: %s\n", exception->reason);
        return FAILED;
    }
    if (verdict != FAILED)
        return verdict;

    /* Nothing excuses a crash of the tools. */
    g_autofree char *messages = last_errors(scratch);
    misfit = exception ? exception->reason : find_unfit_message(test.suite, messages);
    return misfit && !tells_of_crash(messages) ? skip(misfit) : FAILED;
}
