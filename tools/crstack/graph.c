/* SPDX-License-Identifier: BSD-2-Clause */
/* Longest paths through the call graph, one strongly connected component at a time.  A routine
   with a recursion hint is "limited"; every cycle must pass through one, or take no stack. */
#include "graph.h"

#include <stdlib.h>

enum { NO_PATH = -1 };

int64_t add_bytes(int64_t sum, int64_t bytes, uint32_t times)
{
    const int64_t most = INT64_C(1) << 40;
    return times && bytes > (most - sum) / times ? most : sum + bytes * times;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t weight(const struct call *call, enum stack stack)
{
    return stack == PROGRAM_STACK ? call->depth : call->is_trap ? EXCEPTION_FRAME_BYTES : 0;
}

static bool stays_within(const struct routine *routine, const struct call *call)
{
    return call->callee->node.component == routine->node.component;
}

/* The longest paths that enter no limited routine of the component: to the deepest point, and to
   a call of a limited one. */
static void measure(struct routine *routine, enum stack stack, bool cycles_are_free)
{
    struct graph_node *node = &routine->node;
    node->visit = ON_PATH;
    node->to_exit = stack == PROGRAM_STACK ? routine->frame_bytes : 0;
    node->to_limited = NO_PATH;
    for (size_t i = 0; i < routine->call_count; i++) {
        const struct call *call = &routine->calls[i];
        struct routine *callee = call->callee;
        int64_t beyond = callee->bound[stack];
        if (stays_within(routine, call)) {
            if (callee->hint.activations) {
                node->to_limited = larger(node->to_limited, weight(call, stack));
                continue;
            }
            if (callee->node.visit == UNSEEN)
                measure(callee, stack, cycles_are_free);
            if (callee->node.visit == ON_PATH) {
                if (!cycles_are_free)
                    note_obstacle(callee, RECURSION, routine->address);
                continue;
            }
            beyond = callee->node.to_exit;
            if (callee->node.to_limited != NO_PATH)
                node->to_limited = larger(
                    node->to_limited, add_bytes(callee->node.to_limited, weight(call, stack), 1));
        }
        int64_t total = add_bytes(beyond, weight(call, stack), 1);
        if (total > node->to_exit ||
            (total == node->to_exit && total && !routine->deepest_callee)) {
            node->to_exit = total;
            if (stack == PROGRAM_STACK)
                routine->deepest_callee = callee;
        }
    }
    node->visit = DONE;
}

static void solve_component(struct routine **members, size_t count, enum stack stack)
{
    bool cycles_are_free = true;
    for (size_t i = 0; i < count; i++) {
        members[i]->node.visit = UNSEEN;
        for (size_t k = 0; k < members[i]->call_count; k++)
            if (stays_within(members[i], &members[i]->calls[k]) &&
                weight(&members[i]->calls[k], stack))
                cycles_are_free = false;
    }
    for (size_t i = 0; i < count; i++)
        if (members[i]->node.visit == UNSEEN)
            measure(members[i], stack, cycles_are_free);

    /* Each activation of a limited routine leads to the next, and the last one to the deepest
     * point. */
    int64_t rounds = 0, last_round = INT64_MIN, deepest = 0;
    for (size_t i = 0; i < count; i++) {
        const struct graph_node *node = &members[i]->node;
        deepest = larger(deepest, node->to_exit);
        if (members[i]->hint.activations && node->to_limited != NO_PATH) {
            rounds = add_bytes(rounds, node->to_limited, members[i]->hint.activations);
            last_round = larger(last_round, node->to_exit - node->to_limited);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const struct graph_node *node = &members[i]->node;
        int64_t bound = cycles_are_free ? deepest : node->to_exit;
        if (!cycles_are_free && node->to_limited != NO_PATH && last_round != INT64_MIN)
            bound = larger(bound, add_bytes(rounds + last_round, node->to_limited,
                                            !members[i]->hint.activations));
        members[i]->bound[stack] = bound;
    }
}

static void visit(struct routine *routine, struct routines *open, struct routines *reached)
{
    struct graph_node *node = &routine->node;
    size_t first = open->count;
    add_routine(open, routine);
    add_routine(reached, routine);
    node->order = node->lowest = reached->count;
    for (size_t i = 0; i < routine->call_count; i++) {
        struct routine *callee = routine->calls[i].callee;
        if (!callee->node.order)
            visit(callee, open, reached);
        if (!callee->node.component && callee->node.lowest < node->lowest)
            node->lowest = callee->node.lowest;
        routine->allows_nesting |= callee->allows_nesting;
    }
    if (node->lowest != node->order)
        return;

    for (size_t i = first; i < open->count; i++) {
        open->at[i]->node.component = node->order;
        open->at[i]->allows_nesting = routine->allows_nesting;
    }
    for (enum stack stack = 0; stack < STACK_COUNT; stack++)
        solve_component(open->at + first, open->count - first, stack);
    open->count = first;
}

void solve(struct routine *routine, struct routines *reached)
{
    struct routines open = {};
    if (!routine->node.order)
        visit(routine, &open, reached);
    free(open.at);
}
