/* SPDX-License-Identifier: BSD-2-Clause */
/* A suite: tests in an upstream source tree, described by a .suite file.  See docs/testing.md. */
#ifndef RUNNER_SUITE_H
#define RUNNER_SUITE_H

#include "test.h"

/* Adds a test for each file that a "test: suite" line chooses. */
void expand_suite(const struct test *line, GPtrArray *tests);

/* Runs one of those, as run_test does. */
enum verdict run_suite_test(const struct test *member, const char *scratch);

#endif
