/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef RUNNER_COMMAND_H
#define RUNNER_COMMAND_H

#include <glib.h>

#define OUTPUT_SUFFIX ".stdout"
#define ERRORS_SUFFIX ".stderr"

enum { KILLED = -1 };

struct outcome {
    int status; /* The exit status, or KILLED. */
    char *output;
    char *errors;
};

/* Runs the words as a command in FOLDER, with no input, and logs it and what it prints on standard
   output.  That is kept in SCRATCH meanwhile, so a test that hangs leaves it behind. */
struct outcome run_command(GPtrArray *words, const char *folder, const char *scratch);

/* What the last command in SCRATCH printed on standard error. */
char *last_errors(const char *scratch);

bool tells_of_crash(const char *messages);

#endif
