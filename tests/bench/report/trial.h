/* SPDX-License-Identifier: BSD-2-Clause */
/* A trial: one program, built by one toolchain with one choice of options, and run on crsim. */
#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "program.h"

enum library { OURS, NEWLIB, PICOLIBC };

struct toolchain {
    enum library library;
    bool bit_ops, relax; /* the peer's optional optimisations */
};

/* Ours comes first; the rest are the ways to use the peer. */
enum { TOOLCHAIN_COUNT = 9 };
extern const struct toolchain toolchains[TOOLCHAIN_COUNT];

/* Gets the peer past its usual crash, in the one file that needs it. */
#define PEER_RETRY_FLAG "-fno-split-wide-types"

/* From entry through return. */
struct function_figures {
    const char *name;
    uint64_t calls, cycles, worst_cycles, instructions, stack_bytes;
};

struct size {
    long code_bytes, rom_bytes;
};

struct trial {
    const struct program *program;
    const struct toolchain *toolchain;
    const char *core, *level;

    const char *folder;
    const char *failure; /* null when the program ran and passed */
    bool was_run;        /* so a failure means wrong code, not a refusal */
    bool was_retried;    /* with PEER_RETRY_FLAG */
    struct words objects, compile_lines;
    const char *elf;
    double compile_seconds;
    struct size size;
    struct function_figures *functions;
    size_t function_count;
};

/* Run a program with each toolchain, or with ours alone.  Returns TOOLCHAIN_COUNT trials for each
   of `count` programs. */
struct trial *run_trials(const struct program *programs, size_t count, const char *core,
                         const char *level, bool with_peer);
enum { TIMING_REPEATS = 3 };
/* Time both compilers anew and in turn, since a host's speed drifts.  Each keeps its best time. */
void time_compilers(struct trial *ours, struct trial *peer);
struct size measure_size(const char *path);
/* Null if the function was never called. */
const struct function_figures *figures_of(const struct trial *trial, const char *function);
/* The ROM bytes of a workload's function and all that it needs. */
long rom_bytes_of(const struct trial *trial, const char *function);

/* How many of our trials have failed. */
extern unsigned failure_count;

#endif
