/* SPDX-License-Identifier: BSD-2-Clause */
/* The test runner: finds the tests below tests/ and examples/ of the current folder, and runs them.
 */
#include "pool.h"
#include "suite.h"
#include "text.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

static gboolean with_long, list_only, verbose;
static int jobs = 1;
static char *enabled_sets;

static const GOptionEntry options[] = {
    { "long", 0, 0, G_OPTION_ARG_NONE, &with_long, "Run the long tests too", nullptr },
    { "sets", 0, 0, G_OPTION_ARG_STRING, &enabled_sets, "Use only these library sets", "'SET...'" },
    { "jobs", 'j', 0, G_OPTION_ARG_INT, &jobs, "Run N tests at once", "N" },
    { "list", 0, 0, G_OPTION_ARG_NONE, &list_only, "Only name the tests", nullptr },
    { "verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose, "Report every test and its time", nullptr },
    { 0 },
};

/* Whether a pattern could choose a test of the suite.  Others are not worth reading. */
static bool may_choose_from(const char *suite_path, char **patterns)
{
    size_t stem_length = strrchr(suite_path, '.') - suite_path;
    for (char **pattern = patterns; *pattern; pattern++)
        if (strncmp(*pattern, suite_path, MIN(stem_length, strcspn(*pattern, "*?[\\"))) == 0)
            return true;
    return !*patterns;
}

static GPtrArray *find_tests(char **patterns)
{
    g_autoptr(GPtrArray) paths = list_files((char *[]){ "tests", "examples", nullptr });
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++)
        if (!g_str_has_suffix(paths->pdata[i], ".md"))
            read_tests(paths->pdata[i], with_long, lines);

    GPtrArray *tests = g_ptr_array_new();
    for (guint i = 0; i < lines->len; i++) {
        struct test *line = lines->pdata[i];
        if (line->action != ACTION_SUITE)
            g_ptr_array_add(tests, line);
        else if (may_choose_from(line->path, patterns))
            expand_suite(line, tests);
    }

    /* A long run's suites hold the short run's samples again. */
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    guint kept = 0;
    for (guint i = 0; i < tests->len; i++) {
        struct test *test = tests->pdata[i];
        if (g_hash_table_add(names, test->name) || !test->suite)
            tests->pdata[kept++] = test;
    }
    g_ptr_array_set_size(tests, (gint)kept);
    return tests;
}

/* A pattern with a '*' is a shell pattern for a whole name; any other is for a name's start. */
static GPtrArray *select_tests(GPtrArray *tests, char **patterns)
{
    if (!*patterns)
        return tests;
    bool *wanted = g_new0(bool, tests->len);
    for (char **pattern = patterns; *pattern; pattern++) {
        g_autofree char *glob = g_strconcat(*pattern, strchr(*pattern, '*') ? "" : "*", nullptr);
        bool used = false;
        for (guint i = 0; i < tests->len; i++)
            if (fnmatch(glob, ((struct test *)tests->pdata[i])->name, 0) == 0)
                used = wanted[i] = true;
        if (!used)
            stop("no test's name fits '%s'", *pattern);
    }
    GPtrArray *selected = g_ptr_array_new();
    for (guint i = 0; i < tests->len; i++)
        if (wanted[i])
            g_ptr_array_add(selected, tests->pdata[i]);
    g_free(wanted);
    return selected;
}

static void set_environment(void)
{
    g_autofree char *root = g_get_current_dir();
    g_autofree char *toolset = g_build_filename(root, "build/toolset", nullptr);
    g_autofree char *path = g_strconcat(toolset, "/bin:", g_getenv("PATH"), nullptr);
    g_setenv("ROOT", root, TRUE);
    g_setenv("TOOLSET", toolset, TRUE);
    g_setenv("PATH", path, TRUE);
    g_setenv("LC_ALL", "C", TRUE);
    static const char *const inherited[] = { "CRDIR", "MAKEFLAGS", "MFLAGS", "MAKELEVEL" };
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        g_unsetenv(inherited[i]);
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("[NAME-PATTERN...]");
    g_option_context_add_main_entries(context, options, nullptr);
    GError *error = nullptr;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        stop("%s", error->message);
    if (jobs < 1)
        stop("--jobs must be at least 1");

    set_environment();
    load_sets(enabled_sets);
    GPtrArray *tests = select_tests(find_tests(argv + 1), argv + 1);
    if (list_only) {
        for (guint i = 0; i < tests->len; i++)
            puts(((struct test *)tests->pdata[i])->name);
        return 0;
    }

    g_autofree char *folder = g_canonicalize_filename("build/test", nullptr);
    struct tally tally = run_tests(tests, folder, jobs, verbose);
    printf("%u passed, %u failed", tally.passed, tally.failed);
    printf(tally.skipped ? ", %u skipped\n" : "\n", tally.skipped);
    return tally.failed > 0 || tally.passed == 0;
}
