/* SPDX-License-Identifier: BSD-2-Clause */
/* The run loop: it hands slices of time to threaded code, and does all that is rare. */
#include "op.h"

#include <inttypes.h>

static void execute(struct crsim *sim, struct op *op, uint64_t cycles)
{
    int64_t allowance = (int64_t)(cycles < BUDGET_MAX_CYCLES ? cycles : BUDGET_MAX_CYCLES) - 1;

    op->execute(sim, op, allowance * BUDGET_CYCLE);

    int64_t count = sim->left_budget & (BUDGET_CYCLE - 1);
    sim->instructions += (uint64_t)count;
    sim->cycles += (uint64_t)(allowance - (sim->left_budget - count) / BUDGET_CYCLE);
    if (sim->left_op->execute != continue_elsewhere)
        sim->jumped_from = sim->left_op->pc;
}

static void check_watchpoints(struct crsim *sim, struct access access, uint32_t pc)
{
    for (size_t i = 0; i < sim->watchpoint_count; i++) {
        const struct access *watch = &sim->watchpoints[i];
        if (watch->kind & access.kind &&
            overlaps(watch->address, watch->size, access.address, access.size)) {
            sim->stop_address = access.address > watch->address ? access.address : watch->address;
            stop_run(sim, CRSIM_WATCHPOINT, pc, "watchpoint on 0x%06" PRIx32, sim->stop_address);
        }
    }
}

/* A store may flush the op that makes it, which stays intact until the next translation. */
static void grant_access(struct crsim *sim, struct op *op)
{
    struct access access = sim->access;
    bool is_io = io_range_over(sim, access.address, access.size);
    uint32_t covered = is_io ? io_covered_bytes(sim, access) : 0;

    if (is_io && covered < access.size) {
        sim->stop_address = access.address + covered;
        stop_run(sim, CRSIM_BAD_ACCESS, op->pc,
                 "access to 0x%06" PRIx32 ", only part of which is a device,", access.address);
        return;
    }
    if (!is_io && !memory_at(sim, access.address, access.size, access.kind)) {
        stop_at_bad_access(sim, access);
        return;
    }
    sim->access_pc = op->pc;
    if (is_io && access.kind & CRSIM_READ)
        io_transfer(sim, access, CRSIM_READ);
    sim->granted = true;
    execute(sim, op, 1);
    sim->granted = false;
    if (is_io && access.kind & CRSIM_WRITE)
        io_transfer(sim, access, CRSIM_WRITE);
    check_watchpoints(sim, access, op->pc);
}

static void link_branch(struct crsim *sim, struct op *op)
{
    uint64_t flush_count = sim->flush_count;
    struct op *target = op_at(sim, sim->pc);

    if (sim->flush_count == flush_count)
        op->target = target;
}

static void fail_to_fetch(struct crsim *sim)
{
    bool beyond = sim->pc >= CODE_SPACE_BYTES;

    sim->stop_address = sim->pc;
    if (beyond && sim->traps_faults) {
        sim->pc = sim->jumped_from;
        enter_exception(sim, VECTOR_IAD);
    } else {
        stop_run(sim, CRSIM_BAD_ACCESS, sim->jumped_from, "execution goes to 0x%06" PRIx32 ", %s,",
                 sim->pc, beyond ? "beyond the code space" : "where there is no code");
    }
}

/* Execute at least one instruction, and start none after `cycles` have passed. */
static void run_instructions(struct crsim *sim, uint64_t cycles)
{
    struct op *op = op_at(sim, sim->pc);

    if (!op) {
        fail_to_fetch(sim);
        return;
    }
    if (sim->just_popped & op->slots_read) {
        sim->cycles += sim->timing->load_use_cycles;
        cycles = 1;
    }
    sim->just_popped = 0;
    if (sim->observer_count)
        sim->step.instruction = op->instruction;
    execute(sim, op, cycles);
    switch (sim->leave) {
    case LEAVE_DONE:
        break;
    case LEAVE_LINK:
        link_branch(sim, sim->left_op);
        break;
    case LEAVE_ACCESS:
        grant_access(sim, sim->left_op);
        break;
    case LEAVE_SYSTEM:
        execute_system_op(sim, sim->left_op);
        break;
    case LEAVE_STACK:
        stop_at_overflow(sim, &sim->stack, sim->access.address);
        break;
    }
}

static bool take_pending_exception(struct crsim *sim)
{
    bool enabled =
        sim->psr_modes & PSR_I && (sim->psr_modes & PSR_E || sim->di_cycle == sim->cycles);

    if (sim->nmi_requested) {
        sim->nmi_requested = false;
        enter_exception(sim, VECTOR_NMI);
    } else if (enabled && sim->interrupt_unit.requesting) {
        enter_exception(sim, sim->interrupt_unit.acknowledge(sim->interrupt_unit.device,
                                                             &sim->step.requested_cycle));
    } else if (sim->psr_modes & PSR_P) {
        sim->psr_modes &= ~PSR_P;
        enter_exception(sim, VECTOR_TRC);
    } else {
        return false;
    }
    return true;
}

/* Enter an exception, or wait, or execute instructions: just one of them if `single`. */
static void advance(struct crsim *sim, uint64_t end_cycle, bool single)
{
    if (take_pending_exception(sim))
        return;
    if (sim->waiting) {
        events_await(sim, end_cycle);
    } else if (sim->psr_modes & PSR_T) {
        sim->step.vector = 0;
        run_instructions(sim, 1);
        if (!sim->step.vector && sim->stop == CRSIM_RUNNING)
            sim->psr_modes |= PSR_P;
    } else {
        uint64_t deadline = end_cycle < sim->next_event_cycle ? end_cycle : sim->next_event_cycle;
        run_instructions(sim, single ? 1 : deadline - sim->cycles);
    }
}

static void advance_observed(struct crsim *sim, uint64_t end_cycle)
{
    uint64_t cycles = sim->cycles;
    uint64_t instructions = sim->instructions;

    sim->step = (struct step){ .pc = sim->pc, .requested_cycle = NEVER };
    advance(sim, end_cycle, true);
    if (sim->cycles == cycles)
        return;
    sim->step.cycles = sim->cycles - cycles;
    if (sim->instructions == instructions)
        sim->step.instruction = (struct instruction){ 0 };
    for (size_t i = 0; i < sim->observer_count; i++)
        sim->observers[i].observe(sim->observers[i].context, &sim->step);
}

static bool is_breakpoint(const struct crsim *sim)
{
    for (size_t i = 0; i < sim->breakpoint_count; i++)
        if (sim->breakpoints[i] == sim->pc)
            return !sim->waiting;
    return false;
}

static enum crsim_stop run(struct crsim *sim, uint64_t end_cycle, bool is_step)
{
    sim->stop = CRSIM_RUNNING;
    do {
        if (sim->next_event_cycle <= sim->cycles)
            events_fire(sim);
        if (sim->stop != CRSIM_RUNNING)
            break;
        if (!is_step && is_breakpoint(sim))
            stop_run(sim, CRSIM_BREAKPOINT, sim->pc, "breakpoint");
        else if (sim->cycles >= end_cycle)
            stop_run(sim, CRSIM_CYCLE_LIMIT, sim->pc, "cycle limit reached");
        else if (sim->observer_count)
            advance_observed(sim, end_cycle);
        else
            advance(sim, end_cycle, is_step || sim->breakpoint_count);
        if (sim->calling && sim->pc == RETURN_ADDRESS && sim->stop == CRSIM_RUNNING) {
            sim->calling = false;
            sim->stop = CRSIM_RETURNED;
        }
    } while (sim->stop == CRSIM_RUNNING && !is_step);
    return sim->stop;
}

enum crsim_stop crsim_run(struct crsim *sim, uint64_t max_cycles)
{
    return run(sim, max_cycles < NEVER - sim->cycles ? sim->cycles + max_cycles : NEVER, false);
}

enum crsim_stop crsim_step(struct crsim *sim)
{
    return run(sim, NEVER, true);
}

void crsim_begin_call(struct crsim *sim, uint32_t function)
{
    set_pair(sim, SLOT_RA, RETURN_ADDRESS / 2);
    crsim_set_register(sim, CRSIM_PC, function);
    sim->calling = true;
    sim->call_depth = sim->calls_lost = 0;
}

enum crsim_stop crsim_call(struct crsim *sim, uint32_t function, uint64_t max_cycles)
{
    crsim_begin_call(sim, function);
    return crsim_run(sim, max_cycles);
}

void add_observer(struct crsim *sim, struct observer observer)
{
    sim->observers[sim->observer_count++] = observer;
}
