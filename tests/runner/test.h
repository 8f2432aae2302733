/* SPDX-License-Identifier: BSD-2-Clause */
/* One test: a file, one of its "test:" lines, and a library set.  See docs/testing.md. */
#ifndef RUNNER_TEST_H
#define RUNNER_TEST_H

#include "sets.h"

#include <glib.h>

enum action { ACTION_RUN, ACTION_LINK, ACTION_COMPILE, ACTION_REFUSE, ACTION_HOST, ACTION_SUITE };

enum warnings { WARNINGS_STRICT, WARNINGS_DEFAULT, WARNINGS_IGNORED };

/* A verdict is also the exit status of the process that reaches it. */
enum verdict { PASSED = 0, FAILED = 1, SKIPPED = 77 };

enum { AT_LEAST_ONCE = -1, ANY_FAILURE = -2 };

struct pattern {
    char *text;
    int count;
};

/* What follows a run of "test:" lines, and holds for each of them. */
struct expectations {
    int status;
    GString *output; /* Null if any output will do. */
    char *output_pattern;
    GArray *messages; /* Patterns for the compiler's messages and standard error. */
    GArray *assembly; /* Patterns for the compiler's output. */
    char **sim_options;
    char **arguments;
};

struct test {
    char *name;
    const char *path;
    enum action action;
    const struct set *set; /* Null for a host test that names no sets. */
    char **words;          /* Compiler options and further sources, or a host test's command. */
    enum warnings warnings;
    unsigned timeout_seconds;
    struct expectations *expect;
    unsigned one_in;           /* Of a suite's files, about one in so many is tested. */
    const struct suite *suite; /* Null unless the file is upstream's. */
};

bool is_cxx(const struct test *test);

/* Adds the tests of a file: those of "test:" lines and, if WITH_LONG, of "test-long:" lines. */
void read_tests(const char *path, bool with_long, GPtrArray *tests);

/* Runs a test in the empty folder SCRATCH, an absolute path, reporting on standard output. */
enum verdict run_test(const struct test *test, const char *scratch);

#endif
