/* SPDX-License-Identifier: BSD-2-Clause */
/* The library sets of sets.txt. */
#ifndef RUNNER_SETS_H
#define RUNNER_SETS_H

#include <glib.h>

struct set {
    const char *name;
    const char *core;
    const char *model;
    const char *optimisation;
    char **flags; /* The options that select it. */
};

/* Reads sets.txt.  Only the sets named in ENABLED (all, if it is null) are ever chosen. */
void load_sets(const char *enabled);

/* The enabled sets that a test's sets= value names; a null value names the default set.
   Returns null if the value has a word that fits no set. */
GPtrArray *choose_sets(const char *value);

#endif
