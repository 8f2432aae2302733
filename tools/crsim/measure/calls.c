/* SPDX-License-Identifier: BSD-2-Clause */
#include "calls.h"

#include "../../common/allocate.h"
#include "../core/op.h"

#include <stdlib.h>

enum { MAX_DEPTH = 1 << 20 };
#define NO_RETURN UINT32_MAX
#define FIRST_EDGE_BYTES (CODE_SPACE_BYTES / 2 * sizeof(uint32_t))

enum frame_kind { FRAME_CALL, FRAME_TAIL_CALL, FRAME_EXCEPTION };

struct call_frame {
    enum frame_kind kind;
    const struct symbol *function; /* null if the call went to no function's start */
    uint32_t from;
    uint32_t back, call_sp; /* a tail call inherits these */
    uint32_t entry_sp, lowest_sp;
    struct cost start;
};

static struct function_figures *figures_of(struct call_tracker *tracker,
                                           const struct symbol *function)
{
    return &tracker->figures[function - tracker->sim->firmware->functions];
}

static struct call_frame *top(const struct call_tracker *tracker)
{
    return &tracker->frames[tracker->depth - 1];
}

static void add_cost(struct cost *total, struct cost cost)
{
    total->cycles += cost.cycles;
    total->instructions += cost.instructions;
}

static struct call_edge *edge_of(struct call_tracker *tracker, const struct call_frame *frame)
{
    uint32_t *first = &tracker->first_edge[frame->from / 2];

    for (uint32_t i = *first; i; i = tracker->edges[i].next)
        if (tracker->edges[i].callee == frame->function)
            return &tracker->edges[i];
    tracker->edges = grow_array(tracker->edges, tracker->edge_count, sizeof *tracker->edges);
    tracker->edges[tracker->edge_count] =
        (struct call_edge){ .callee = frame->function, .next = *first };
    *first = tracker->edge_count++;
    return &tracker->edges[*first];
}

static enum frame_kind close_frame(struct call_tracker *tracker)
{
    const struct call_frame *frame = &tracker->frames[--tracker->depth];
    struct cost cost = { tracker->sim->cycles - frame->start.cycles,
                         tracker->sim->instructions - frame->start.instructions };

    if (tracker->depth && frame->kind != FRAME_EXCEPTION &&
        frame->lowest_sp < top(tracker)->lowest_sp)
        top(tracker)->lowest_sp = frame->lowest_sp;
    if (!frame->function)
        return frame->kind;

    struct function_figures *figures = figures_of(tracker, frame->function);
    figures->calls++;
    add_cost(&figures->inclusive, cost);
    if (--figures->active_calls == 0)
        figures->active_cycles += cost.cycles;
    if (cost.cycles > figures->worst_cycles)
        figures->worst_cycles = cost.cycles;
    if (frame->entry_sp - frame->lowest_sp > figures->stack_bytes)
        figures->stack_bytes = frame->entry_sp - frame->lowest_sp;
    if (frame->from < CODE_SPACE_BYTES) {
        struct call_edge *edge = edge_of(tracker, frame);
        edge->calls++;
        add_cost(&edge->inclusive, cost);
    }
    return frame->kind;
}

static const struct symbol *function_entered(const struct call_tracker *tracker)
{
    const struct symbol *function = tracker->current;
    return function && function->address == tracker->sim->pc ? function : nullptr;
}

static void open_frame(struct call_tracker *tracker, enum frame_kind kind, uint32_t from,
                       uint32_t back)
{
    const struct crsim *sim = tracker->sim;
    uint32_t sp = get_pair(sim, SLOT_SP);
    struct call_frame frame = { kind, function_entered(tracker),         from, back, sp, sp,
                                sp,   { sim->cycles, sim->instructions } };

    if (kind == FRAME_TAIL_CALL && tracker->depth) {
        frame.back = top(tracker)->back;
        frame.call_sp = top(tracker)->call_sp;
    }
    /* Only calls that never return can pile up so high. */
    if (tracker->depth == MAX_DEPTH)
        call_tracker_finish(tracker);
    tracker->frames[tracker->depth++] = frame;
    if (frame.function)
        figures_of(tracker, frame.function)->active_calls++;
}

/* Functions that tail-call each other in a ring count as one call each. */
static bool is_in_tail_chain(const struct call_tracker *tracker)
{
    for (size_t i = tracker->depth; i-- > 0;) {
        if (tracker->frames[i].function == tracker->current)
            return true;
        if (tracker->frames[i].kind != FRAME_TAIL_CALL)
            break;
    }
    return false;
}

static bool has_jumped(const struct crsim *sim, const struct instruction *instruction)
{
    return instruction->opcode == OP_POPRET ||
           (instruction->opcode == OP_JCOND && condition_holds(sim, instruction->condition));
}

static bool follow_return(struct call_tracker *tracker, const struct instruction *jump, uint32_t sp)
{
    /* longjmp, which goes through ra, also leaves the calls made from the restored stack level. */
    uint32_t kept_sp = sp + (jump->opcode == OP_POPRET || jump->source == GPR_RA);

    while (tracker->depth && top(tracker)->back != NO_RETURN && top(tracker)->call_sp < kept_sp &&
           top(tracker)->back != tracker->sim->pc)
        close_frame(tracker);
    if (!tracker->depth || top(tracker)->back != tracker->sim->pc)
        return false;
    while (tracker->depth && close_frame(tracker) == FRAME_TAIL_CALL)
        continue;
    return true;
}

static void follow_retx(struct call_tracker *tracker, uint32_t sp)
{
    while (tracker->depth && top(tracker)->kind != FRAME_EXCEPTION)
        close_frame(tracker);

    bool same_task = tracker->depth && top(tracker)->call_sp == sp;
    if (tracker->depth)
        close_frame(tracker);
    if (!same_task)
        call_tracker_finish(tracker);
}

static void find_current(struct call_tracker *tracker)
{
    const struct symbol *current = tracker->current;
    uint32_t pc = tracker->sim->pc;

    if (!current || pc - current->address >= current->size)
        tracker->current = firmware_function_at(tracker->sim->firmware, pc);
}

static void observe(void *context, const struct step *step)
{
    struct call_tracker *tracker = context;
    const struct symbol *before = tracker->current;
    enum opcode opcode = step->instruction.opcode;
    uint32_t sp = get_pair(tracker->sim, SLOT_SP);

    if (before)
        add_cost(&figures_of(tracker, before)->self,
                 (struct cost){ step->cycles, step->instruction.length != 0 });
    find_current(tracker);
    if (step->vector) {
        open_frame(tracker, FRAME_EXCEPTION, step->pc, NO_RETURN);
    } else if (opcode == OP_RETX) {
        follow_retx(tracker, sp);
    } else if (opcode == OP_BAL || opcode == OP_JAL) {
        open_frame(tracker, FRAME_CALL, step->pc, step->pc + step->instruction.length);
    } else if (has_jumped(tracker->sim, &step->instruction) &&
               follow_return(tracker, &step->instruction, sp)) {
        return;
    } else if (tracker->current != before && function_entered(tracker) &&
               !is_in_tail_chain(tracker)) {
        open_frame(tracker, FRAME_TAIL_CALL, step->pc, NO_RETURN);
    } else if (tracker->depth && sp < top(tracker)->lowest_sp) {
        top(tracker)->lowest_sp = sp;
    }
}

struct call_tracker *call_tracker_attach(struct crsim *sim)
{
    struct call_tracker *tracker = allocate(1, sizeof *tracker);

    tracker->sim = sim;
    tracker->figures = allocate(sim->firmware->function_count, sizeof *tracker->figures);
    tracker->edges = grow_array(nullptr, tracker->edge_count++, sizeof *tracker->edges);
    tracker->first_edge = allocate_sparse(FIRST_EDGE_BYTES);
    tracker->frames = allocate_sparse(MAX_DEPTH * sizeof *tracker->frames);
    find_current(tracker);
    add_observer(sim, (struct observer){ observe, tracker });
    return tracker;
}

void call_tracker_finish(struct call_tracker *tracker)
{
    while (tracker->depth)
        close_frame(tracker);
}

void call_tracker_free(struct call_tracker *tracker)
{
    if (!tracker)
        return;
    free(tracker->figures);
    free(tracker->edges);
    free_sparse(tracker->first_edge, FIRST_EDGE_BYTES);
    free_sparse(tracker->frames, MAX_DEPTH * sizeof *tracker->frames);
    free(tracker);
}
