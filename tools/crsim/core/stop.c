/* SPDX-License-Identifier: BSD-2-Clause */
/* Ending a run, and saying why. */
#include "machine.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

struct place place_of(const struct crsim *sim, uint32_t address)
{
    const struct symbol *function = firmware_function_at(sim->firmware, address);
    struct place place;

    if (function)
        snprintf(place.text, sizeof place.text, "0x%06" PRIx32 " in %s", address,
                 symbol_shown_name(function));
    else
        snprintf(place.text, sizeof place.text, "0x%06" PRIx32, address);
    return place;
}

void stop_run(struct crsim *sim, enum crsim_stop stop, uint32_t pc, const char *format, ...)
{
    struct error cause;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    sim->stop = stop;
    sim->stop_pc = pc;
    fail(&sim->stop_message, "%s at %s", cause.text, place_of(sim, pc).text);
}

void stop_at_exit(struct crsim *sim, uint32_t pc)
{
    sim->exit_status = (int16_t)sim->slots[2];
    stop_run(sim, CRSIM_EXITED, pc, "exit with status %d", sim->exit_status);
}

void stop_at_overflow(struct crsim *sim, const struct stack *stack, uint32_t pointer)
{
    sim->stop_address = pointer;
    stop_run(sim, CRSIM_STACK_OVERFLOW, sim->pc,
             "%sstack overflow (%" PRIu32 " bytes needed, %" PRIu32 " reserved)",
             stack == &sim->stack ? "" : "interrupt ", stack->top - pointer,
             stack->top - stack->limit);
}

const char *crsim_stop_message(const struct crsim *sim)
{
    if (sim->stop == CRSIM_RUNNING)
        return "still running";
    return sim->stop == CRSIM_RETURNED ? "the call returned" : sim->stop_message.text;
}

uint32_t crsim_stop_address(const struct crsim *sim)
{
    return sim->stop_address;
}

int crsim_exit_status(const struct crsim *sim)
{
    return sim->exit_status;
}

unsigned crsim_last_vector(const struct crsim *sim)
{
    return sim->last_vector;
}
