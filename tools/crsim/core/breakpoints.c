/* SPDX-License-Identifier: BSD-2-Clause */
#include "machine.h"

bool crsim_add_breakpoint(struct crsim *sim, uint32_t address)
{
    if (sim->breakpoint_count == MAX_BREAKPOINTS)
        return false;
    sim->breakpoints[sim->breakpoint_count++] = address;
    return true;
}

bool crsim_remove_breakpoint(struct crsim *sim, uint32_t address)
{
    for (size_t i = 0; i < sim->breakpoint_count; i++) {
        if (sim->breakpoints[i] == address) {
            sim->breakpoints[i] = sim->breakpoints[--sim->breakpoint_count];
            return true;
        }
    }
    return false;
}

enum crsim_stop crsim_run_to(struct crsim *sim, uint32_t address, uint64_t max_cycles)
{
    /* The table keeps one place for this. */
    sim->breakpoints[sim->breakpoint_count++] = address;
    enum crsim_stop stop = crsim_run(sim, max_cycles);
    sim->breakpoint_count--;
    return stop;
}

bool crsim_add_watchpoint(struct crsim *sim, uint32_t address, uint32_t size, unsigned access)
{
    if (sim->watchpoint_count == MAX_WATCHPOINTS || size == 0)
        return false;
    sim->watchpoints[sim->watchpoint_count++] = (struct access){ address, size, access };
    memory_withdraw(sim, address, size);
    return true;
}

bool crsim_remove_watchpoint(struct crsim *sim, uint32_t address, uint32_t size, unsigned access)
{
    for (size_t i = 0; i < sim->watchpoint_count; i++) {
        struct access *watch = &sim->watchpoints[i];
        if (watch->address == address && watch->size == size && watch->kind == access) {
            *watch = sim->watchpoints[--sim->watchpoint_count];
            return true;
        }
    }
    return false;
}

void crsim_set_wake_descriptor(struct crsim *sim, int descriptor)
{
    sim->wake_descriptor = descriptor;
}
