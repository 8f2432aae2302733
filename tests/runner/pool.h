/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef RUNNER_POOL_H
#define RUNNER_POOL_H

#include <glib.h>

struct tally {
    unsigned passed, failed, skipped;
};

/* Runs the tests, JOBS at a time, each in a folder of its own below FOLDER.  A failure is reported
   at once and keeps its files.  VERBOSE reports every test, with its processor time. */
struct tally run_tests(const GPtrArray *tests, const char *folder, unsigned jobs, bool verbose);

#endif
