/* SPDX-License-Identifier: BSD-2-Clause */
/* Turns straight runs of instructions into ops, with every cost that is known beforehand. */
#include "operands.h"

#include "little_endian.h"

enum { MAX_RUN_OPS = 256 };

static bool fetch(struct crsim *sim, uint32_t address, struct instruction *instruction)
{
    uint16_t words[INSTRUCTION_MAX_WORDS] = {};
    const uint8_t *bytes = memory_at(sim, address, 2, CRSIM_READ);

    if (!bytes)
        return false;

    size_t length = instruction_length((uint16_t)load_little(bytes, 2));
    if (address > CODE_SPACE_BYTES - length || !memory_at(sim, address, length, CRSIM_READ))
        return false;
    for (size_t i = 0; i < length / 2; i++)
        words[i] = (uint16_t)load_little(bytes + 2 * i, 2);
    *instruction = decode(words, address);
    return true;
}

static unsigned access_bytes(const struct instruction *in)
{
    if (in->mode != MODE_NONE)
        return in->size;
    return 2U * in->count + (in->with_ra ? 4 : 0);
}

static void assign_slots(struct op *op)
{
    const struct instruction *in = &op->instruction;
    bool is_multiple = in->opcode == OP_LOADM || in->opcode == OP_STORM;
    bool has_pair = in->mode == MODE_PAIR || in->mode == MODE_INDEX_PAIR;

    op->source = in->has_immediate ? SLOT_ZERO : slot_of(in->source);
    op->dest = slot_of(in->dest);
    op->index = in->index ? slot_of(in->index) : SLOT_ZERO;
    op->base_low = op->base_high = SLOT_ZERO;
    if (is_multiple || has_pair || in->mode == MODE_REGISTER)
        op->base_low = slot_of(is_multiple ? multiple_pointer(in) : in->base);
    if (has_pair || (is_multiple && in->size == 4))
        op->base_high = op->base_low + 1;
    op->slots_read = slots_read(in);
}

static void assign_costs(struct op *op, const struct timing *timing)
{
    enum opcode opcode = op->instruction.opcode;
    unsigned cycles = fetch_cycles(timing, op->instruction.length);

    op->access_bytes = access_bytes(&op->instruction);
    if (op->access_bytes) {
        unsigned passes = opcode == OP_CBIT || opcode == OP_SBIT ? 2 : 1;
        unsigned aligned = transfer_cycles(timing, 0, op->access_bytes);
        cycles += passes * aligned;
        for (uint32_t address = 1; address < sizeof op->misaligned_cycles; address++)
            op->misaligned_cycles[address] =
                passes * (transfer_cycles(timing, address, op->access_bytes) - aligned);
    }
    if (opcode == OP_MUL || (opcode >= OP_MULS && opcode <= OP_MACS))
        cycles += timing->multiply_cycles;
    if (opcode == OP_POPRET && timing->load_use_cycles)
        op->stalling_slots = slots_loaded(&op->instruction);
    op->cost = cycles * BUDGET_CYCLE - 1;
    op->taken_cost = op->cost + timing->taken_cycles * BUDGET_CYCLE;
}

static handler *handler_for(const struct instruction *instruction)
{
    handler *found = arithmetic_handler(instruction);

    if (!found)
        found = memory_handler(instruction);
    if (!found)
        found = flow_handler(instruction);
    return found ? found : leave_for_system;
}

/* What follows a call may be data, so a run ends there too. */
static bool ends_run(const struct op *op)
{
    const struct instruction *in = &op->instruction;

    if (in->opcode == OP_BCOND || in->opcode == OP_JCOND)
        return in->condition == COND_ALWAYS;
    return in->opcode == OP_BAL || in->opcode == OP_JAL || in->opcode == OP_POPRET ||
           op->execute == leave_for_system;
}

/* alloca copies sp, adjusts the copy and moves it back, whereas a task switch loads a new sp.
   Only the first can overflow the stack.  `copies` is the set of pairs that came from sp. */
static uint32_t follow_sp_copies(struct op *op, uint32_t copies)
{
    const struct instruction *in = &op->instruction;
    uint32_t dest = 1U << in->dest;

    if (in->opcode == OP_LOAD)
        return copies & ~dest;
    if (in->opcode != OP_MOV || in->size != 4)
        return copies;
    if (in->has_immediate || (in->source != GPR_SP && !(copies >> in->source & 1)))
        return copies & ~dest;
    if (in->dest == GPR_SP)
        op->execute = move_stack_pointer;
    return copies | dest;
}

static void mark_as_code(struct crsim *sim, const struct op *op, bool is_code)
{
    uint32_t last = op->pc + op->instruction.length - 1;

    for (uint32_t i = op->pc >> GRANULE_SHIFT; i <= last >> GRANULE_SHIFT; i++) {
        sim->granules[i] &= ~(CRSIM_WRITE | GRANULE_CODE);
        sim->granules[i] |= is_code ? GRANULE_CODE : 0;
    }
}

static void flush(struct crsim *sim)
{
    for (uint32_t i = 1; i < sim->op_count; i++) {
        const struct op *op = &sim->ops[i];
        if (op->execute != continue_elsewhere) {
            sim->op_index[op->pc / 2] = 0;
            mark_as_code(sim, op, false);
        }
    }
    sim->op_count = 1;
    sim->flush_count++;
}

static void translate_run(struct crsim *sim, uint32_t address)
{
    struct instruction instruction;
    struct op *previous = nullptr;
    uint32_t sp_copies = 0;

    for (unsigned count = 0; fetch(sim, address, &instruction); count++) {
        /* The stall is charged to the load.  Its cost then depends on the next instruction, which
           must be translated too, so that a change to it is noticed. */
        if (previous && slots_loaded(&previous->instruction) & slots_read(&instruction))
            previous->cost += sim->timing->load_use_cycles * BUDGET_CYCLE;
        if (sim->op_index[address / 2] ||
            (count >= MAX_RUN_OPS && !slots_loaded(&previous->instruction)) ||
            sim->op_count == MAX_OPS - 1)
            break;

        struct op *op = &sim->ops[sim->op_count];
        *op = (struct op){ .execute = handler_for(&instruction),
                           .pc = address,
                           .instruction = instruction };
        assign_slots(op);
        assign_costs(op, sim->timing);
        sp_copies = follow_sp_copies(op, sp_copies);
        mark_as_code(sim, op, true);
        sim->op_index[address / 2] = sim->op_count++;
        if (ends_run(op))
            return;
        previous = op;
        address += instruction.length;
    }
    if (previous)
        sim->ops[sim->op_count++] = (struct op){ .execute = continue_elsewhere,
                                                 .pc = address,
                                                 .instruction.target = address };
}

struct op *op_at(struct crsim *sim, uint32_t address)
{
    if (address >= CODE_SPACE_BYTES || address % 2)
        return nullptr;

    const uint32_t *index = &sim->op_index[address / 2];
    if (!*index) {
        if (sim->op_count > MAX_OPS - 2 * MAX_RUN_OPS)
            flush(sim);
        translate_run(sim, address);
    }
    return *index ? &sim->ops[*index] : nullptr;
}

void code_changes(struct crsim *sim, uint32_t address, uint32_t size)
{
    enum { REACH = 2 * (INSTRUCTION_MAX_WORDS - 1) };

    for (uint32_t start = address < REACH ? 0 : (address & ~1U) - REACH;
         start < address + size && start < CODE_SPACE_BYTES; start += 2) {
        uint32_t index = sim->op_index[start / 2];
        if (index && start + sim->ops[index].instruction.length > address) {
            flush(sim);
            return;
        }
    }
}
