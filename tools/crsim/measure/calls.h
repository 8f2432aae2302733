/* SPDX-License-Identifier: BSD-2-Clause */
/* Follows calls, tail calls and returns, and sums up each function's cost. */
#ifndef CRSIM_CALLS_H
#define CRSIM_CALLS_H

#include "../core/machine.h"

struct cost {
    uint64_t cycles, instructions;
};

struct function_figures {
    uint64_t calls;
    struct cost inclusive;  /* from entry through return, over all calls */
    uint64_t active_cycles; /* the same, but a call within a call of itself is not counted again */
    uint32_t active_calls;
    uint64_t worst_cycles;
    uint32_t stack_bytes; /* the most below sp at entry */
    struct cost self;
};

/* All calls from one instruction to one function. */
struct call_edge {
    const struct symbol *callee;
    uint64_t calls;
    struct cost inclusive;
    uint32_t next; /* the next edge from the same instruction, or 0 */
};

struct call_frame;

struct call_tracker {
    const struct crsim *sim;
    struct function_figures *figures; /* parallel to the firmware's functions */
    struct call_edge *edges;          /* element 0 is unused */
    uint32_t edge_count;
    uint32_t *first_edge; /* by code address / 2 */
    struct call_frame *frames;
    size_t depth;
    const struct symbol *current;
};

struct call_tracker *call_tracker_attach(struct crsim *sim);
/* End the calls that have not returned, such as one that called exit. */
void call_tracker_finish(struct call_tracker *tracker);
void call_tracker_free(struct call_tracker *tracker);

#endif
