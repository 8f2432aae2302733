/* SPDX-License-Identifier: BSD-2-Clause */
/* How devices attach: ranges of registers, and events at future cycles. */
#include "machine.h"

#include "little_endian.h"

#include <poll.h>
#include <stdlib.h>

bool io_add_range(struct crsim *sim, struct io_range range)
{
    if (sim->io_range_count == MAX_IO_RANGES || io_range_over(sim, range.base, range.size)) {
        free(range.device);
        return false;
    }
    sim->io_ranges[sim->io_range_count++] = range;
    memory_withdraw(sim, range.base, range.size);
    if (range.reset)
        range.reset(range.device);
    return true;
}

const struct io_range *io_range_over(const struct crsim *sim, uint32_t address, uint32_t size)
{
    for (size_t i = 0; i < sim->io_range_count; i++)
        if (overlaps(address, size, sim->io_ranges[i].base, sim->io_ranges[i].size))
            return &sim->io_ranges[i];
    return nullptr;
}

uint32_t io_covered_bytes(const struct crsim *sim, struct access access)
{
    uint32_t count = 0;

    while (count < access.size && access.address + count >= count &&
           io_range_over(sim, access.address + count, 1))
        count++;
    return count;
}

void io_transfer(struct crsim *sim, struct access access, enum crsim_access direction)
{
    for (uint32_t done = 0; done < access.size;) {
        uint32_t address = access.address + done;
        const struct io_range *range = io_range_over(sim, address, 1);
        uint32_t offset = address - range->base;
        unsigned size = address % 2 || access.size - done < 2 || range->size - offset < 2 ? 1 : 2;
        uint8_t *bytes = sim->bytes + address;

        if (direction == CRSIM_READ)
            store_little(bytes, size, range->read(range->device, offset, size));
        else
            range->write(range->device, offset, size, (uint16_t)load_little(bytes, size));
        done += size;
    }
}

void event_add(struct crsim *sim, struct event *event, void (*fire)(void *device), void *device)
{
    *event = (struct event){ NEVER, fire, device, -1 };
    sim->events[sim->event_count++] = event;
}

static struct event *earliest_event(const struct crsim *sim)
{
    struct event *earliest = sim->events[0];

    for (size_t i = 1; i < sim->event_count; i++)
        if (sim->events[i]->due_cycle < earliest->due_cycle)
            earliest = sim->events[i];
    return earliest;
}

void event_schedule(struct crsim *sim, struct event *event, uint64_t due_cycle)
{
    event->due_cycle = due_cycle;
    sim->next_event_cycle = earliest_event(sim)->due_cycle;
}

void events_fire(struct crsim *sim)
{
    while (sim->next_event_cycle <= sim->cycles) {
        struct event *event = earliest_event(sim);
        sim->event_cycle = event->due_cycle;
        event_schedule(sim, event, NEVER);
        event->fire(event->device);
    }
    sim->event_cycle = NEVER;
}

/* If all that can happen is input from the host, sleep until some comes.  False if the wake
   descriptor ended the sleep. */
static bool await_host(const struct crsim *sim)
{
    struct pollfd sources[MAX_EVENTS + 1] = { { .fd = sim->wake_descriptor, .events = POLLIN } };
    nfds_t count = 1;

    for (size_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i]->due_cycle == NEVER)
            continue;
        if (sim->events[i]->host_descriptor < 0)
            return true;
        sources[count++] = (struct pollfd){ sim->events[i]->host_descriptor, POLLIN, 0 };
    }
    return poll(sources, count, -1) > 0 && !sources[0].revents;
}

/* On a board without virtual I/O, _eop just halts, with its status still in r2. */
static void halt(struct crsim *sim)
{
    uint32_t wait_pc = sim->pc - 2;
    const struct symbol *function = firmware_function_at(sim->firmware, wait_pc);
    const struct symbol *eop = firmware_symbol(sim->firmware, "__eop");

    if (function && eop && function->address == eop->address)
        stop_at_exit(sim, wait_pc);
    else
        stop_run(sim, CRSIM_HALTED, wait_pc, "halted: nothing can end the wait");
}

void events_await(struct crsim *sim, uint64_t end_cycle)
{
    bool may_interrupt = sim->psr_modes & PSR_E && sim->psr_modes & PSR_I;

    if (may_interrupt && sim->next_event_cycle == NEVER && sim->input_ended &&
        sim->input_interrupts) {
        sim->exit_status = 0;
        stop_run(sim, CRSIM_EXITED, sim->pc, "the UART's input has ended");
    } else if (sim->next_event_cycle == NEVER || (!may_interrupt && !sim->watchdog_running)) {
        halt(sim);
    } else if (!await_host(sim)) {
        stop_run(sim, CRSIM_CYCLE_LIMIT, sim->pc, "interrupted");
    } else {
        sim->cycles = sim->next_event_cycle < end_cycle ? sim->next_event_cycle : end_cycle;
    }
}
