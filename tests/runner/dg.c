/* SPDX-License-Identifier: BSD-2-Clause */
/* This runs in a test's own process, which frees nothing. */
#include "dg.h"

#include "selector.h"
#include "tcl.h"
#include "text.h"

#include <fnmatch.h>
#include <string.h>

struct dg {
    struct test *test;
    const char *scratch;
    int dialect;
    char **options; /* Of the last dg-options that applies. */
    GPtrArray *more_options;
    GString *output;
};

/* Whether a "target SELECTOR xfail SELECTOR" argument, which may be null, picks this target and
   expects no failure on it. */
static bool applies(const struct dg *dg, const char *argument)
{
    if (!argument)
        return true;
    g_auto(GStrv) halves = g_regex_split_simple("(?:^|\\s)xfail\\s", argument, 0, 0);
    const char *target = *halves ? strstr(halves[0], "target") : nullptr;
    if (target && !selector_holds(target + strlen("target"), dg->dialect))
        return false;
    return !*halves || !halves[1] || !selector_holds(halves[1], dg->dialect);
}

/* Whether all the options of one of the groups in a list are in use. */
static bool uses_options(const struct dg *dg, const char *groups)
{
    for (char **group = split_tcl_list(groups); *group; group++) {
        char **patterns = split_tcl_list(*group);
        bool all = *patterns;
        for (; *patterns; patterns++) {
            bool found = strcmp(*patterns, "*") == 0;
            for (char **word = dg->test->words; *word; word++)
                found |= fnmatch(*patterns, *word, 0) == 0;
            all &= found;
        }
        if (all)
            return true;
    }
    return false;
}

/* The arguments of dg-skip-if and its like: comment, selector, options included and excluded. */
static bool condition_holds(const struct dg *dg, char **arguments)
{
    if (!arguments[1])
        return true;
    return selector_holds(arguments[1], dg->dialect) &&
           (!arguments[2] ||
            (uses_options(dg, arguments[2]) && !(arguments[3] && uses_options(dg, arguments[3]))));
}

static enum action action_named(const char *name)
{
    if (strcmp(name, "run") == 0)
        return ACTION_RUN;
    return strcmp(name, "link") == 0 ? ACTION_LINK : ACTION_COMPILE;
}

/* libstdc++ keeps its tests' data in one folder, and not every test declares what it opens. */
static void copy_data_files(const struct dg *dg, const char *text)
{
    for (char **name = g_strsplit(text, "\"", 0); *name; name++) {
        if (!g_str_has_suffix(*name, ".txt") && !g_str_has_suffix(*name, ".tst"))
            continue;
        char *from =
            g_build_filename(g_getenv("GCC_SOURCE"), "libstdc++-v3/testsuite/data", *name, nullptr);
        char *bytes;
        gsize length;
        if (g_file_get_contents(from, &bytes, &length, nullptr))
            g_file_set_contents(g_build_filename(dg->scratch, *name, nullptr), bytes,
                                (gssize)length, nullptr);
    }
}

/* Whether a directive's requirement is met; true for one that requires nothing. */
static bool is_met(const struct dg *dg, const char *name, char **arguments)
{
    if (strcmp(name, "do") == 0)
        return applies(dg, arguments[1]);
    if (strcmp(name, "skip-if") == 0 || g_str_has_prefix(name, "xfail-"))
        return !condition_holds(dg, arguments);
    if (strcmp(name, "require-effective-target") == 0)
        return !applies(dg, arguments[1]) || selector_holds(arguments[0], dg->dialect);
    if (g_str_has_prefix(name, "require-"))
        return selector_holds(name + strlen("require-"), dg->dialect);
    return true;
}

static void apply(struct dg *dg, const char *name, char **arguments)
{
    struct expectations *expect = dg->test->expect;
    if (strcmp(name, "do") == 0) {
        dg->test->action = action_named(arguments[0]);
        /* Such a file's asm statements may be for any machine. */
        if (strcmp(arguments[0], "compile") == 0)
            g_ptr_array_add(dg->more_options, "-S");
    } else if (strcmp(name, "shouldfail") == 0) {
        expect->status = condition_holds(dg, arguments) ? ANY_FAILURE : 0;
    } else if (strcmp(name, "error") == 0) {
        if (applies(dg, g_strv_length(arguments) > 2 ? arguments[2] : nullptr)) {
            struct pattern pattern = { arguments[0], AT_LEAST_ONCE };
            g_array_append_val(expect->messages, pattern);
        }
    } else if (!applies(dg, arguments[1])) {
        return;
    } else if (strcmp(name, "options") == 0) {
        GString *options = g_string_new(arguments[0]);
        g_string_replace(options, "${srcdir}", "$GCC_SOURCE/gcc/testsuite", 0);
        dg->options = split_tcl_list(expand_variables(options->str));
    } else if (strcmp(name, "additional-options") == 0 || strcmp(name, "additional-sources") == 0) {
        append_words(dg->more_options, split_tcl_list(arguments[0]));
    } else if (strcmp(name, "output") == 0) {
        g_string_append(dg->output, arguments[0]);
    }
}

/* Each directive as a list: its name without "dg-", then at least one argument. */
static GPtrArray *read_directives(const char *text)
{
    GRegex *regex = g_regex_new("\\{[ \t]+dg-([-a-z]+[ \t]+\\S.*)[ \t]+\\}", 0, 0, nullptr);
    GPtrArray *directives = g_ptr_array_new();
    GMatchInfo *match;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr))
        g_ptr_array_add(directives, split_tcl_list(g_match_info_fetch(match, 1)));
    return directives;
}

static const char *find_misfit(const struct dg *dg, const GPtrArray *directives)
{
    for (guint i = 0; i < directives->len; i++) {
        char **directive = directives->pdata[i];
        if (!is_met(dg, directive[0], directive + 1))
            return g_strconcat("dg-", g_strjoinv(" ", directive), nullptr);
    }
    return nullptr;
}

/* A C++ test is compiled in the first of these dialects that it accepts, unless it names one. */
static const char *choose_dialect(struct dg *dg, const GPtrArray *directives)
{
    static char *const options[] = { "-std=gnu++17", "-std=gnu++20", "-std=gnu++23",
                                     "-std=gnu++14", "-std=gnu++11", "-std=gnu++98" };
    for (guint i = 0; i < directives->len; i++) {
        char **directive = directives->pdata[i];
        if (!g_str_has_suffix(directive[0], "options"))
            continue;
        dg->dialect = dialect_year(strstr(directive[1], "-ansi") ? "c++98" : directive[1]);
        if (dg->dialect)
            return find_misfit(dg, directives);
    }
    const char *misfit = nullptr;
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        dg->dialect = dialect_year(options[i]);
        const char *reason = find_misfit(dg, directives);
        if (!reason) {
            g_ptr_array_add(dg->more_options, options[i]);
            return nullptr;
        }
        misfit = misfit ? misfit : reason;
    }
    return misfit;
}

const char *apply_dg_directives(struct test *test, const char *scratch)
{
    const char *text = read_text(test->path);
    GPtrArray *directives = read_directives(text);
    struct dg dg = { test, scratch, 0, nullptr, g_ptr_array_new(), g_string_new(nullptr) };
    const char *misfit =
        is_cxx(test) ? choose_dialect(&dg, directives) : find_misfit(&dg, directives);
    if (misfit)
        return misfit;

    copy_data_files(&dg, text);
    for (guint i = 0; i < directives->len; i++) {
        char **directive = directives->pdata[i];
        apply(&dg, directive[0], directive + 1);
    }
    if (test->expect->messages->len > 0)
        test->action = ACTION_REFUSE;
    if (dg.output->len > 0)
        test->expect->output_pattern = g_strconcat("(?s)", dg.output->str, nullptr);

    GPtrArray *words = g_ptr_array_new();
    append_words(words, test->words);
    append_words(words, dg.options);
    g_ptr_array_extend(words, dg.more_options, nullptr, nullptr);
    g_ptr_array_add(words, nullptr);
    test->words = (char **)words->pdata;
    return nullptr;
}
