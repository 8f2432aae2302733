/* SPDX-License-Identifier: BSD-2-Clause */
/* Carries out one test.  This runs in a process of its own, which frees nothing. */
#include "command.h"
#include "test.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

/* Ends a program that hangs within a minute or so.  A test's own --max-cycles comes later and wins.
 */
#define CYCLE_LIMIT_OPTION "--max-cycles=4000000000"

static enum verdict fail(const char *reason)
{
    printf("runner: %s\n", reason);
    return FAILED;
}

static bool patterns_hold(const GArray *patterns, const char *text, const char *where)
{
    bool hold = true;
    for (guint i = 0; i < patterns->len; i++) {
        const struct pattern *pattern = &g_array_index(patterns, struct pattern, i);
        int count = count_matches(pattern->text, text);
        if (pattern->count == AT_LEAST_ONCE ? count > 0 : count == pattern->count)
            continue;
        printf("runner: /%s/ matches %d times in %s", pattern->text, count, where);
        printf(pattern->count == AT_LEAST_ONCE ? "\n" : ", not %d\n", pattern->count);
        hold = false;
    }
    return hold;
}

static enum verdict judge_messages(const struct test *test, const char *messages)
{
    return patterns_hold(test->expect->messages, messages, "the messages") ? PASSED : FAILED;
}

static enum verdict judge_run(const struct test *test, struct outcome run, const char *messages)
{
    const struct expectations *expect = test->expect;
    if (run.status == SKIPPED && expect->status != SKIPPED)
        return SKIPPED;
    if (expect->status == ANY_FAILURE ? run.status <= 0 : run.status != expect->status) {
        printf("runner: the status is %d, not %d\n", run.status, expect->status);
        return FAILED;
    }
    if (expect->output && strcmp(run.output, expect->output->str) != 0) {
        printf("runner: the output should be:\n%s", expect->output->str);
        return FAILED;
    }
    if (expect->output_pattern &&
        !count_matches(expect->output_pattern, g_strconcat(run.output, run.errors, nullptr))) {
        printf("runner: the output should match /%s/\n", expect->output_pattern);
        return FAILED;
    }
    g_autofree char *all_messages = g_strconcat(messages, run.errors, nullptr);
    return judge_messages(test, all_messages);
}

static enum verdict run_on_host(const struct test *test, const char *scratch)
{
    g_autofree char *folder = g_path_get_dirname(test->path);
    g_setenv("HERE", g_canonicalize_filename(folder, nullptr), TRUE);
    if (test->set) {
        g_setenv("SET", test->set->name, TRUE);
        g_setenv("SET_FLAGS", g_strjoinv(" ", test->set->flags), TRUE);
    }

    g_autoptr(GPtrArray) command = g_ptr_array_new();
    char **arguments = test->words;
    if (g_str_has_suffix(test->path, ".sh")) {
        g_ptr_array_add(command, "sh");
        g_ptr_array_add(command, g_canonicalize_filename(test->path, nullptr));
    } else if (*arguments) {
        g_ptr_array_add(command, g_canonicalize_filename(*arguments++, nullptr));
    } else {
        return fail("a host test that is no shell script must name its program");
    }
    append_words(command, arguments);
    return judge_run(test, run_command(command, scratch, scratch), "");
}

bool is_cxx(const struct test *test)
{
    return g_str_has_suffix(test->path, ".cc") || g_str_has_suffix(test->path, ".C");
}

static struct outcome compile(const struct test *test, char *stage, char *output,
                              const char *scratch)
{
    g_autoptr(GPtrArray) command = g_ptr_array_new();
    g_ptr_array_add(command, is_cxx(test) ? "cr++" : "crcc");
    append_words(command, test->set->flags);
    if (test->warnings == WARNINGS_STRICT)
        append_words(command, (char *[]){ "-Wall", "-Wextra", "-Werror", nullptr });
    append_words(command, (char *[]){ "-I", g_canonicalize_filename("tests/support", nullptr),
                                      g_path_get_basename(test->path), nullptr });
    append_words(command, test->words);
    append_words(command, (char *[]){ "-o", output, stage, nullptr });
    g_autofree char *folder = g_path_get_dirname(test->path);
    return run_command(command, folder, scratch);
}

static bool assembly_holds(const struct test *test, const char *scratch)
{
    if (test->expect->assembly->len == 0)
        return true;
    g_autofree char *path = g_build_filename(scratch, "test.s", nullptr);
    if (compile(test, "-S", path, scratch).status != 0)
        return false;
    g_autofree char *assembly = read_text(path);
    return patterns_hold(test->expect->assembly, assembly, path);
}

static enum verdict judge_refusal(const struct test *test, struct outcome build, const char *output)
{
    if (build.status <= 0 || tells_of_crash(build.errors))
        return fail("the tools should refuse this, without crashing");
    if (g_file_test(output, G_FILE_TEST_EXISTS))
        return fail("the refusal left an output file");
    if (test->expect->messages->len == 0)
        return fail("a refusal needs an expect-message line");
    return judge_messages(test, build.errors);
}

static enum verdict run_on_target(const struct test *test, const char *scratch)
{
    g_autofree char *program = g_build_filename(scratch, "test.out", nullptr);
    struct outcome build =
        compile(test, test->action == ACTION_COMPILE ? "-c" : nullptr, program, scratch);
    if (test->action == ACTION_REFUSE)
        return judge_refusal(test, build, program);
    if (build.status != 0)
        return fail("the build failed");
    if (test->warnings != WARNINGS_IGNORED && *build.errors && test->expect->messages->len == 0)
        return fail("the build should be silent");
    if (!assembly_holds(test, scratch))
        return FAILED;
    if (test->action != ACTION_RUN)
        return judge_messages(test, build.errors);

    g_autoptr(GPtrArray) command = g_ptr_array_new();
    append_words(command, (char *[]){ "crsim", CYCLE_LIMIT_OPTION, nullptr });
    append_words(command, test->expect->sim_options);
    g_ptr_array_add(command, program);
    append_words(command, test->expect->arguments);
    return judge_run(test, run_command(command, scratch, scratch), build.errors);
}

enum verdict run_test(const struct test *test, const char *scratch)
{
    return test->action == ACTION_HOST ? run_on_host(test, scratch) : run_on_target(test, scratch);
}
