/* SPDX-License-Identifier: BSD-2-Clause */
#include "machine.h"

#include "little_endian.h"

#include <ctype.h>
#include <stdio.h>

/* The halved pc, then the PSR. */
enum { FRAME_BYTES = 6, FRAME_PSR_OFFSET = 4, TABLE_ENTRY_BYTES = 4 };

struct exception_name exception_name(unsigned vector)
{
    struct exception_name name;

    if (!vector_name(vector)) {
        snprintf(name.text, sizeof name.text, "interrupt %u", vector);
        return name;
    }
    snprintf(name.text, sizeof name.text, vector == VECTOR_NMI ? "%s" : "%s trap",
             vector_name(vector));
    for (size_t i = 0; isalpha((unsigned char)name.text[i]); i++)
        name.text[i] = (char)toupper((unsigned char)name.text[i]);
    return name;
}

void stop_at_unhandled(struct crsim *sim, unsigned vector, uint32_t pc)
{
    sim->last_vector = vector;
    sim->stop_address = pc;
    stop_run(sim, CRSIM_UNHANDLED, pc, "unhandled %s%s", exception_name(vector).text,
             vector == VECTOR_DVZ ? " (division by zero)" : "");
}

static uint8_t *transfer(struct crsim *sim, struct access access)
{
    uint8_t *bytes = memory_at(sim, access.address, access.size, access.kind);

    if (bytes)
        sim->cycles += transfer_cycles(sim->timing, access.address, access.size);
    else
        stop_at_bad_access(sim, access);
    return bytes;
}

static void enter_handler(struct crsim *sim, unsigned vector, uint32_t handler)
{
    uint32_t isp = get_processor_pair(sim, PROCESSOR_ISP);

    if (!stack_allows(&sim->interrupt_stack, isp, isp - FRAME_BYTES)) {
        stop_at_overflow(sim, &sim->interrupt_stack, isp - FRAME_BYTES);
        return;
    }

    uint8_t *frame = transfer(sim, (struct access){ isp - FRAME_BYTES, FRAME_BYTES, CRSIM_WRITE });
    if (!frame)
        return;
    store_little(frame, 4, sim->pc / 2);
    store_little(frame + FRAME_PSR_OFFSET, 2, get_psr(sim));
    set_processor_pair(sim, PROCESSOR_ISP, isp - FRAME_BYTES);
    log_call(sim, (struct logged_call){ sim->pc, sim->pc, get_pair(sim, SLOT_SP), vector });
    set_psr(sim, get_psr(sim) & ~(PSR_I | PSR_U | PSR_T | PSR_P));
    sim->cycles += sim->timing->exception_cycles;
    sim->step.vector = sim->last_vector = vector;
    sim->jumped_from = sim->last_exception_pc = sim->pc;
    sim->pc = handler;
    sim->waiting = false;
    sim->just_popped = 0;
}

void enter_exception(struct crsim *sim, unsigned vector)
{
    if (!(sim->processor_registers[PROCESSOR_CFG] & CFG_ED)) {
        sim->last_vector = vector;
        stop_run(sim, CRSIM_UNHANDLED, sim->pc, "%s taken with CFG.ED clear",
                 exception_name(vector).text);
        return;
    }

    uint32_t address = get_processor_pair(sim, PROCESSOR_INTBASE) + TABLE_ENTRY_BYTES * vector;
    const uint8_t *entry = transfer(sim, (struct access){ address, TABLE_ENTRY_BYTES, CRSIM_READ });
    if (!entry)
        return;

    /* An empty or erased entry names no handler. */
    uint32_t halved = load_little(entry, TABLE_ENTRY_BYTES);
    if (halved == 0 || code_address(halved) >= CODE_SPACE_BYTES)
        stop_at_unhandled(sim, vector, sim->pc);
    else
        enter_handler(sim, vector, code_address(halved));
}

enum crsim_stop crsim_interrupt(struct crsim *sim, uint32_t handler)
{
    sim->stop = CRSIM_RUNNING;
    enter_handler(sim, FIRST_MASKABLE_VECTOR, handler);
    return sim->stop;
}

/* After a task switch, the logged calls are another task's. */
static void unlog_exception(struct crsim *sim)
{
    while (last_call(sim) && !last_call(sim)->vector)
        sim->call_depth--;
    if (last_call(sim) && last_call(sim)->sp == get_pair(sim, SLOT_SP))
        sim->call_depth--;
    else
        sim->call_depth = sim->calls_lost = 0;
}

void return_from_exception(struct crsim *sim)
{
    uint32_t isp = get_processor_pair(sim, PROCESSOR_ISP);
    const uint8_t *frame = transfer(sim, (struct access){ isp, FRAME_BYTES, CRSIM_READ });

    if (!frame)
        return;
    sim->pc = code_address(load_little(frame, 4));
    set_psr(sim, (uint16_t)load_little(frame + FRAME_PSR_OFFSET, 2));
    set_processor_pair(sim, PROCESSOR_ISP, isp + FRAME_BYTES);
    sim->cycles += sim->timing->exception_cycles;
    unlog_exception(sim);
}
