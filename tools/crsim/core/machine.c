/* SPDX-License-Identifier: BSD-2-Clause */
/* Building a machine around a program. */
#include "machine.h"

#include "../../common/allocate.h"
#include "../devices/devices.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static struct stack stack_between(const struct firmware *firmware, const char *limit_name,
                                  const char *top_name)
{
    const struct symbol *limit = firmware_symbol(firmware, limit_name);
    const struct symbol *top = firmware_symbol(firmware, top_name);
    uint32_t lowest = limit ? limit->address : 0;

    if (!top || lowest > top->address)
        return (struct stack){ 0 };
    return (struct stack){ lowest, top->address, top->address };
}

static bool load_segments(struct crsim *sim, struct error *error)
{
    const struct firmware *firmware = sim->firmware;

    for (size_t i = 0; i < firmware->segment_count; i++) {
        const struct segment *segment = &firmware->segments[i];
        if (!crsim_write(sim, segment->address, segment->bytes, segment->size))
            return fail(error,
                        "%s: the %" PRIu32 " bytes at 0x%06" PRIx32
                        " lie outside the board's memory",
                        firmware->path, segment->size, segment->address);
    }
    return true;
}

struct crsim *crsim_create(struct firmware *firmware, struct error *error)
{
    struct crsim *sim = allocate(1, sizeof *sim);
    struct board *board = &firmware->board;

    if (board->region_count == 0)
        board->regions[board->region_count++] =
            (struct region){ .name = "ram", .is_ram = true, .length = CODE_SPACE_BYTES };
    sim->firmware = firmware;
    sim->timing = timing_of(board->core);
    sim->next_event_cycle = sim->event_cycle = NEVER;
    sim->wake_descriptor = -1;
    sim->uart_input = STDIN_FILENO;
    sim->uart_output = STDOUT_FILENO;
    sim->stack = stack_between(firmware, "__STACK_LIMIT", "__STACK_START");
    sim->interrupt_stack = stack_between(firmware, "__ISTACK_LIMIT", "__ISTACK_START");
    memory_create(sim);
    host_create(&sim->host);
    if (!load_segments(sim, error)) {
        crsim_close(sim);
        return nullptr;
    }
    attach_devices(sim, board->devices);
    crsim_reset(sim);
    return sim;
}

struct crsim *crsim_open(const char *path, struct error *error)
{
    struct firmware *firmware = firmware_read(path, FORMAT_BY_CONTENT, 0, error);
    return firmware ? crsim_create(firmware, error) : nullptr;
}

void crsim_close(struct crsim *sim)
{
    if (!sim)
        return;
    for (size_t i = 0; i < sim->io_range_count; i++)
        free(sim->io_ranges[i].device);
    host_destroy(&sim->host);
    memory_destroy(sim);
    firmware_free(sim->firmware);
    free(sim);
}

static uint32_t reset_address(const struct firmware *firmware)
{
    if (firmware->board.has_reset)
        return firmware->board.reset;
    return firmware->has_entry ? firmware->entry : firmware->segments[0].address;
}

void crsim_reset(struct crsim *sim)
{
    /* What reset leaves undefined points at no memory, so that using it is noticed. */
    const uint16_t junk = 0xA5C3;

    set_psr(sim, PSR_E);
    for (unsigned slot = 0; slot < SLOT_ZERO; slot++)
        sim->slots[slot] = junk + 0x101 * slot;
    for (unsigned number = PROCESSOR_INTBASE; number <= PROCESSOR_USP + 1; number++)
        set_processor_register(sim, number, junk);
    sim->processor_registers[PROCESSOR_CFG] = 0;
    crsim_set_register(sim, CRSIM_PC, reset_address(sim->firmware));
    sim->waiting = sim->nmi_requested = sim->input_ended = false;
    sim->di_cycle = NEVER;
    sim->call_depth = sim->calls_lost = 0;
    for (size_t i = 0; i < sim->io_range_count; i++)
        if (sim->io_ranges[i].reset)
            sim->io_ranges[i].reset(sim->io_ranges[i].device);
}

const struct firmware *crsim_firmware(const struct crsim *sim)
{
    return sim->firmware;
}

bool crsim_symbol(const struct crsim *sim, const char *name, uint32_t *address)
{
    const struct symbol *symbol = firmware_c_symbol(sim->firmware, name);

    if (symbol)
        *address = symbol->address;
    return symbol;
}

uint64_t crsim_cycles(const struct crsim *sim)
{
    return sim->cycles;
}

uint64_t crsim_instructions(const struct crsim *sim)
{
    return sim->instructions;
}

uint32_t crsim_stack_bytes(const struct crsim *sim)
{
    return sim->stack.top - sim->stack.lowest;
}

uint32_t crsim_interrupt_stack_bytes(const struct crsim *sim)
{
    return sim->interrupt_stack.top - sim->interrupt_stack.lowest;
}
