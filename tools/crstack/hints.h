/* SPDX-License-Identifier: BSD-2-Clause */
/* Hint files; docs/stack.md describes them. */
#ifndef CRSTACK_HINTS_H
#define CRSTACK_HINTS_H

#include "program.h"

enum { HINTS_MAX_BYTES = 1 << 20 };

struct hint_file {
    const char *path, *text;
    size_t size;
    bool is_ours; /* it describes the libraries, of which a program has only a part */
};

bool read_hints(struct program *program, const struct hint_file *file, struct error *error);
/* The routine that a word of a hint stands for, or null if there is none or more than one. */
struct routine *find_only_routine(struct program *program, const char *word, bool *is_ambiguous);
/* A word for a hint about `routine`: for C++, its plain name if that stands for it alone. */
struct name hint_word(struct program *program, const struct routine *routine);

#endif
