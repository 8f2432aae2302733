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
/* Append the routines that a name, a wildcard or an address stands for. */
void find_routines(struct program *program, const char *word, struct routines *found);

#endif
