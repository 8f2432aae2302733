/* SPDX-License-Identifier: BSD-2-Clause */
/* A benchmark's source file.  Lines of its opening comment may say more:
     " * Build: WORDS"     more sources and options; "@" stands for the folder of fetched packages
     " * Picolibc: WORDS"  link options for the peer's picolibc */
#ifndef BENCH_PROGRAM_H
#define BENCH_PROGRAM_H

#include "system.h"

struct program {
    const char *name;
    struct words sources, flags, picolibc_flags;
    struct words headers; /* of ours: a change to one makes the peer's cached results stale */
    bool is_fetched;
};

struct program read_program(const char *path);
/* The figure in targets.txt, or 0. */
unsigned target_for(const char *suite, const char *name);

#endif
