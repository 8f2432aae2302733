/* SPDX-License-Identifier: BSD-2-Clause */
/* Reads the comment lines by which a file describes its tests. */
#include "test.h"
#include "text.h"

#include <string.h>

enum { TIMEOUT_SECONDS = 900, LONG_TIMEOUT_SECONDS = 4 * 3600 };

struct reader {
    const char *path;
    int line;
    GPtrArray *tests;
    bool with_long;
    struct expectations *expect; /* Null before the first test line. */
    bool after_test_line;
};

[[noreturn]] static void refuse(const struct reader *reader, const char *cause, const char *text)
{
    stop("%s:%d: %s '%s'", reader->path, reader->line, cause, text);
}

static int parse_number(const struct reader *reader, const char *text)
{
    guint64 value;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &value, nullptr))
        refuse(reader, "expected a number, not", text);
    return (int)value;
}

static enum action parse_action(const struct reader *reader, const char *word)
{
    static const char *const names[] = {
        [ACTION_RUN] = "run",       [ACTION_LINK] = "link", [ACTION_COMPILE] = "compile",
        [ACTION_REFUSE] = "refuse", [ACTION_HOST] = "host", [ACTION_SUITE] = "suite",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_strcmp0(word, names[i]) == 0)
            return (enum action)i;
    refuse(reader, "unknown kind of test", word ? word : "");
}

/* The value of WORD if it is NAME=VALUE, else null. */
static const char *setting(const char *word, const char *name)
{
    size_t length = strlen(name);
    return strncmp(word, name, length) == 0 && word[length] == '=' ? word + length + 1 : nullptr;
}

static struct expectations *new_expectations(void)
{
    struct expectations *expect = g_new0(struct expectations, 1);
    expect->messages = g_array_new(FALSE, FALSE, sizeof(struct pattern));
    expect->assembly = g_array_new(FALSE, FALSE, sizeof(struct pattern));
    return expect;
}

static void add_test(struct reader *reader, struct test test, const struct set *set)
{
    g_autofree char *words = g_strjoinv(" ", test.words);
    test.set = set;
    test.name = g_strdup_printf("%s%s%s%s%s", test.path, set ? " " : "", set ? set->name : "",
                                *words ? " " : "", words);
    g_ptr_array_add(reader->tests, g_memdup2(&test, sizeof test));
}

static void read_test_line(struct reader *reader, const char *text, bool is_long)
{
    if (!reader->after_test_line)
        reader->expect = new_expectations();
    reader->after_test_line = true;

    char **words = split_words(text);
    struct test test = {
        .path = reader->path,
        .action = parse_action(reader, words[0]),
        .one_in = 1,
        .timeout_seconds = is_long ? LONG_TIMEOUT_SECONDS : TIMEOUT_SECONDS,
        .expect = reader->expect,
    };
    const char *sets = nullptr;
    for (test.words = words + 1; *test.words; test.words++) {
        const char *word = *test.words;
        if (setting(word, "sets"))
            sets = setting(word, "sets");
        else if (setting(word, "timeout"))
            test.timeout_seconds = parse_number(reader, setting(word, "timeout"));
        else if (setting(word, "one-in"))
            test.one_in = MAX(1, parse_number(reader, setting(word, "one-in")));
        else if (strcmp(word, "warnings=default") == 0)
            test.warnings = WARNINGS_DEFAULT;
        else
            break;
    }

    g_autoptr(GPtrArray) chosen = choose_sets(sets);
    if (!chosen)
        refuse(reader, "no set fits", sets);
    if (is_long && !reader->with_long)
        return;
    if (test.action == ACTION_HOST && !sets)
        add_test(reader, test, nullptr);
    else
        for (guint i = 0; i < chosen->len; i++)
            add_test(reader, test, chosen->pdata[i]);
}

static void add_pattern(const struct reader *reader, GArray *patterns, const char *count,
                        const char *text)
{
    struct pattern pattern = { g_strdup(text),
                               *count ? parse_number(reader, count) : AT_LEAST_ONCE };
    g_array_append_val(patterns, pattern);
}

static void read_expectation(struct reader *reader, const char *name, const char *count,
                             const char *text)
{
    struct expectations *expect = reader->expect;
    if (!expect)
        refuse(reader, "no test line comes before", name);
    reader->after_test_line = false;

    if (strcmp(name, "expect-message") == 0) {
        add_pattern(reader, expect->messages, count, text);
    } else if (strcmp(name, "expect-asm") == 0) {
        add_pattern(reader, expect->assembly, count, text);
    } else if (*count) {
        refuse(reader, "a count makes no sense for", name);
    } else if (strcmp(name, "expect-status") == 0) {
        expect->status = parse_number(reader, text);
    } else if (strcmp(name, "expect-output") == 0) {
        if (!expect->output)
            expect->output = g_string_new(nullptr);
        g_string_append_printf(expect->output, "%s\n", text);
    } else if (strcmp(name, "test-sim") == 0) {
        expect->sim_options = split_words(text);
    } else if (strcmp(name, "test-args") == 0) {
        expect->arguments = split_words(text);
    } else {
        refuse(reader, "unknown directive", name);
    }
}

void read_tests(const char *path, bool with_long, GPtrArray *tests)
{
    static GRegex *directive;
    if (!directive)
        directive = g_regex_new("^\\s*(?:/\\*|\\*|//|#)\\s*(test|(?:test|expect)-[a-z]+)"
                                "(?:\\[(\\w+)\\])?: ?(.*?)\\s*(?:\\*/\\s*)?$",
                                G_REGEX_OPTIMIZE, 0, nullptr);

    struct reader reader = { .path = path, .tests = tests, .with_long = with_long };
    g_auto(GStrv) lines = read_lines(path);
    for (char **line = lines; *line; line++) {
        reader.line++;
        g_autoptr(GMatchInfo) match = nullptr;
        if (!g_regex_match(directive, *line, 0, &match))
            continue;
        g_auto(GStrv) part = g_match_info_fetch_all(match);
        if (strcmp(part[1], "test") == 0 || strcmp(part[1], "test-long") == 0)
            read_test_line(&reader, part[3], strcmp(part[1], "test-long") == 0);
        else
            read_expectation(&reader, part[1], part[2], part[3]);
    }
} /* NOLINT(clang-analyzer-unix.Malloc): expectations last as long as the runner. */
