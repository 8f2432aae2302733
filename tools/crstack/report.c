/* SPDX-License-Identifier: BSD-2-Clause */
/* The worst case: the deepest path, with every exception that can come on top of it at once.
   Handlers run on the program stack; each exception also takes a frame of the interrupt stack. */
#include "report.h"

#include "allocate.h"
#include "graph.h"
#include "hints.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_CANDIDATES_SHOWN = 12 };

/* At most one handler of each class is active, unless it lets interrupts nest. */
enum class { MASKABLE, NON_MASKABLE, UNFORESEEN_TRAP, FATAL_TRAP, CLASS_COUNT, NO_CLASS };

struct layer {
    const char *title;
    const struct routine *routine;
    uint32_t times;
};

struct worst_case {
    struct routines reached;
    struct layer *layers;
    size_t layer_count;
    int64_t bytes[STACK_COUNT];
    const struct routine *deepest[CLASS_COUNT][STACK_COUNT];
    struct routines nesting;
};

static void add_layer(struct worst_case *worst, struct layer layer)
{
    worst->layers = grow_array(worst->layers, worst->layer_count, sizeof *worst->layers);
    worst->layers[worst->layer_count++] = layer;
    worst->bytes[PROGRAM_STACK] =
        add_bytes(worst->bytes[PROGRAM_STACK], layer.routine->bound[PROGRAM_STACK], layer.times);
}

static void add_exceptions(struct worst_case *worst, const struct routine *handler, uint32_t times)
{
    worst->bytes[INTERRUPT_STACK] =
        add_bytes(worst->bytes[INTERRUPT_STACK],
                  EXCEPTION_FRAME_BYTES + handler->bound[INTERRUPT_STACK], times);
}

static enum class class_of(unsigned vector, const struct routine *handler)
{
    if (vector >= FIRST_MASKABLE_VECTOR)
        return MASKABLE;
    if (vector == VECTOR_NMI)
        return NON_MASKABLE;
    if (!handler->returns)
        return FATAL_TRAP;
    /* The others come from an excp instruction, and are counted as calls. */
    return vector > VECTOR_BPT ? UNFORESEEN_TRAP : NO_CLASS;
}

static void add_handler(struct worst_case *worst, struct routine *handler, enum class class)
{
    solve(handler, &worst->reached);
    if (class == MASKABLE && handler->allows_nesting) {
        size_t i = 0;
        while (i < worst->nesting.count && worst->nesting.at[i] != handler)
            i++;
        if (i == worst->nesting.count)
            add_routine(&worst->nesting, handler);
        if (!handler->hint.nesting)
            note_obstacle(handler, NESTING, handler->address);
        return;
    }
    for (enum stack stack = 0; class != NO_CLASS && stack < STACK_COUNT; stack++) {
        const struct routine **deepest = &worst->deepest[class][stack];
        if (!*deepest || handler->bound[stack] > (*deepest)->bound[stack])
            *deepest = handler;
    }
}

static void find_worst_case(struct worst_case *worst, struct program *program,
                            struct routine *start)
{
    static const char *const titles[CLASS_COUNT] = { "An interrupt", "The NMI", "A trap",
                                                     "A fatal trap" };
    solve(start, &worst->reached);
    add_layer(worst, (struct layer){ "The deepest path", start, 1 });
    worst->bytes[INTERRUPT_STACK] = start->bound[INTERRUPT_STACK];

    for (unsigned vector = 0; vector < VECTOR_COUNT; vector++)
        if (program->vectors[vector])
            add_handler(worst, program->vectors[vector],
                        class_of(vector, program->vectors[vector]));
    for (size_t i = 0; i < program->unlisted_handlers.count; i++)
        for (enum class class = MASKABLE; class <= UNFORESEEN_TRAP; class++)
            add_handler(worst, program->unlisted_handlers.at[i], class);

    for (size_t i = 0; i < worst->nesting.count; i++) {
        const struct routine *handler = worst->nesting.at[i];
        uint32_t times = handler->hint.nesting ? handler->hint.nesting : 1;
        add_layer(worst, (struct layer){ "An interrupt that lets others nest", handler, times });
        add_exceptions(worst, handler, times);
    }
    for (enum class class = 0; class < CLASS_COUNT; class++) {
        if (!worst->deepest[class][PROGRAM_STACK])
            continue;
        add_layer(worst, (struct layer){ titles[class], worst->deepest[class][PROGRAM_STACK], 1 });
        add_exceptions(worst, worst->deepest[class][INTERRUPT_STACK], 1);
    }
}

static void print_layer(FILE *out, const struct program *program, const struct layer *layer)
{
    fprintf(out, "\n%s: %" PRId64 " bytes", layer->title, layer->routine->bound[PROGRAM_STACK]);
    if (layer->times > 1)
        fprintf(out, ", %" PRIu32 " times", layer->times);
    fputc('\n', out);
    for (const struct routine *r = layer->routine; r; r = r->deepest_callee) {
        int64_t own = r->bound[PROGRAM_STACK];
        if (r->deepest_callee)
            own -= r->deepest_callee->bound[PROGRAM_STACK];
        fprintf(out, "%8" PRId64 "  %s%s\n", own, routine_name(program, r).text,
                r->hint.activations > 1 ? ", with its recursion" : "");
    }
}

static void print_obstacle(FILE *out, struct program *program, struct routine *routine,
                           enum obstacle obstacle)
{
    struct name name = hint_word(program, routine);
    uint32_t at = routine->obstacle_at[obstacle];
    fprintf(out, "  %s ", routine_name(program, routine).text);
    switch (obstacle) {
    case INDIRECT_CALL:
        fprintf(out, "makes an indirect call at 0x%" PRIx32 ".  Hint: calls %s FUNCTION...\n", at,
                name.text);
        break;
    case DYNAMIC_FRAME:
        fprintf(out,
                "moves a stack pointer at 0x%" PRIx32
                " by an amount that is not fixed, as alloca does."
                "  Hint: dynamic %s BYTES\n",
                at, name.text);
        break;
    case MISSING_CODE:
        fprintf(out, "is called, but its code is not in the file.  Hint: depth %s BYTES\n",
                name.text);
        break;
    case RECURSION:
        fprintf(out,
                "is part of a recursion, called again by %s.  Hint: recursion %s ACTIVATIONS\n",
                routine_name(program, routine_at(program, at)).text, name.text);
        break;
    default:
        fprintf(
            out,
            "lets interrupts nest, and so may interrupt itself.  Hint: nesting %s ACTIVATIONS\n",
            name.text);
    }
}

static void print_candidates(FILE *out, struct program *program)
{
    size_t count = 0;
    for (size_t i = 0; i < program->address_taken.count; i++) {
        const struct routine *routine = program->address_taken.at[i];
        if (!routine->hint.is_claimed && count++ < MAX_CANDIDATES_SHOWN)
            fprintf(out, "%s %s",
                    count == 1 ? "\nPointers may name these, which hints call @others:\n " : "",
                    hint_word(program, routine).text);
    }
    if (count > MAX_CANDIDATES_SHOWN)
        fprintf(out, " and %zu more", count - MAX_CANDIDATES_SHOWN);
    if (count)
        fputc('\n', out);
}

static bool has_obstacle(const struct routines *reached, enum obstacle obstacle)
{
    for (size_t i = 0; i < reached->count; i++)
        if (reached->at[i]->has_obstacle[obstacle])
            return true;
    return false;
}

/* Returns whether the stack is too small. */
static bool print_stack(FILE *out, const struct program *program, enum stack stack, int64_t bytes,
                        bool is_bounded, bool is_task)
{
    uint32_t top = program->stack_top[stack], limit = program->stack_limit[stack];
    bool is_known = top && limit && limit <= top && !(is_task && stack == PROGRAM_STACK);
    bool is_too_small = is_known && bytes > top - limit;
    fprintf(out, "%s %s %" PRId64 " bytes",
            stack == PROGRAM_STACK ? "Program stack:  " : "Interrupt stack:",
            is_bounded ? "at most" : "no bound; the known paths take", bytes);
    if (is_known)
        fprintf(out, " of %" PRIu32 " reserved", top - limit);
    if (is_too_small)
        fprintf(out, ": too small by %" PRId64, bytes - (top - limit));
    fputc('\n', out);
    return is_too_small;
}

enum verdict report(FILE *out, struct program *program, struct routine *task)
{
    struct worst_case worst = {};
    find_worst_case(&worst, program, task ? task : routine_at(program, program->firmware->entry));
    bool is_bounded = true, is_too_small = false;
    for (enum obstacle obstacle = 0; obstacle < OBSTACLE_COUNT; obstacle++)
        is_bounded &= !has_obstacle(&worst.reached, obstacle);

    for (enum stack stack = 0; stack < STACK_COUNT; stack++)
        is_too_small |= print_stack(out, program, stack, worst.bytes[stack], is_bounded, task);
    for (size_t i = 0; i < worst.layer_count; i++)
        print_layer(out, program, &worst.layers[i]);

    if (!is_bounded)
        fputs("\nWhat cannot be bounded:\n", out);
    for (size_t i = 0; i < worst.reached.count; i++)
        for (enum obstacle obstacle = 0; obstacle < OBSTACLE_COUNT; obstacle++)
            if (worst.reached.at[i]->has_obstacle[obstacle])
                print_obstacle(out, program, worst.reached.at[i], obstacle);
    if (has_obstacle(&worst.reached, INDIRECT_CALL) || has_obstacle(&worst.reached, RECURSION))
        print_candidates(out, program);

    free(worst.reached.at);
    free(worst.nesting.at);
    free(worst.layers);
    return is_too_small ? TOO_SMALL : is_bounded ? FITS : UNBOUNDED;
}
