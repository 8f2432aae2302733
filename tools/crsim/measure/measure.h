/* SPDX-License-Identifier: BSD-2-Clause */
/* What crsim can tell about a run. */
#ifndef CRSIM_MEASURE_H
#define CRSIM_MEASURE_H

#include "calls.h"
#include "source_map.h"

#include <stdio.h>

/* The cost of each instruction.  An exception's entry, and waiting, count at the address where
   the program then stands. */
struct profile {
    struct cost *costs;  /* by code address / 2 */
    uint32_t *addresses; /* those with a cost; sorted by profile_finish */
    size_t address_count;
};
struct profile *profile_attach(struct crsim *sim);
void profile_finish(struct profile *profile);
void profile_free(struct profile *profile);

/* From the moment that an enabled source asks, to its handler's first instruction. */
enum { LATENCY_VECTORS = FIRST_MASKABLE_VECTOR + 16 };
struct latencies {
    const struct crsim *sim;
    struct {
        uint64_t count, total_cycles, worst_cycles;
    } vectors[LATENCY_VECTORS];
};
void latencies_attach(struct latencies *latencies, struct crsim *sim);
void write_latencies(FILE *out, const struct latencies *latencies);

struct tracer {
    const struct crsim *sim;
    FILE *out;
    uint32_t registers[CRSIM_REGISTER_COUNT];
};
void tracer_attach(struct tracer *tracer, struct crsim *sim, FILE *out);

/* Shell patterns for the C names of functions. */
struct patterns {
    const char **texts;
    size_t count;
};
bool patterns_match(const struct patterns *patterns, const struct symbol *function);

void write_totals(FILE *out, const struct crsim *sim);
void write_functions(FILE *out, const struct call_tracker *tracker,
                     const struct patterns *patterns);
/* The last two again, for programs to read.  `tracker` may be null. */
void write_figures(FILE *out, const struct crsim *sim, const struct call_tracker *tracker,
                   const struct patterns *patterns);
void write_profile(FILE *out, const struct profile *profile, const struct call_tracker *tracker,
                   const struct source_map *map);
void write_callgrind(FILE *out, const struct profile *profile, const struct call_tracker *tracker,
                     const struct source_map *map);
void write_lcov(FILE *out, const struct profile *profile, const struct firmware *firmware,
                const struct source_map *map);
void write_backtrace(FILE *out, const struct crsim *sim, const struct source_map *map);

#endif
