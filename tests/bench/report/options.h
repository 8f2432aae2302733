/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "system.h"

#define BENCH_SOURCES "tests/bench/"
#define EMPTY_PROGRAM BENCH_SOURCES "sizes/empty.c"
#define BENCH_OUTPUT "build/bench/"
#define TOOLSET_BIN "build/toolset/bin/"

struct options {
    struct words cores, levels, halves;
    struct words only;  /* wildcards for programs and routines; none means all */
    struct words flags; /* for our compiler */
    const char *compiler;
    const char *seed;
    const char *document;
    unsigned hot_functions;
    unsigned jobs;
    bool without_peer;
};

extern struct options options;

bool is_wanted(const char *name);

#endif
