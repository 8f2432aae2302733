/* SPDX-License-Identifier: BSD-2-Clause */
/* Instructions that reach memory.  Each asks first and changes nothing until it may go ahead, so
   the run loop can stop it, or prepare a device's bytes and run it again. */
#include "op.h"

#include "little_endian.h"

/* Charge for misalignment and return true, or leave for the run loop. */
[[gnu::always_inline]] static inline bool may_access(struct crsim *sim, struct op *op,
                                                     int64_t *budget, struct access access)
{
    unsigned first = sim->granules[access.address >> GRANULE_SHIFT];
    unsigned last = sim->granules[(access.address + access.size - 1) >> GRANULE_SHIFT];
    /* Whatever may be written directly may be read directly. */
    unsigned needed = access.kind == CRSIM_READ ? CRSIM_READ : CRSIM_WRITE;

    if (__builtin_expect(!(first & last & needed), 0) && !sim->granted) {
        sim->access = access;
        leave(sim, op, *budget, LEAVE_ACCESS, op->pc);
        return false;
    }
    /* A branch, so that the budget need not wait for the address. */
    if (access.size > 1 && __builtin_expect(op->misaligned_cycles[access.address % 4], 0))
        *budget -= (int64_t)op->misaligned_cycles[access.address % 4] * BUDGET_CYCLE;
    return true;
}

static inline uint32_t address_of(const struct crsim *sim, const struct op *op, bool indexed)
{
    uint32_t base = sim->slots[op->base_low] | sim->slots[op->base_high] << 16;
    return base + op->instruction.displacement + (indexed ? get_pair(sim, op->index) : 0);
}

BODY load(struct crsim *sim, struct op *op, int64_t budget, unsigned size, bool indexed)
{
    uint32_t address = address_of(sim, op, indexed);

    if (!may_access(sim, op, &budget, (struct access){ address, size, CRSIM_READ }))
        return;
    set_operand(sim, op->dest, size, load_little(sim->bytes + address, size));
    go_on(sim, op, budget);
}

BODY store(struct crsim *sim, struct op *op, int64_t budget, unsigned size, bool indexed)
{
    uint32_t address = address_of(sim, op, indexed);

    if (!may_access(sim, op, &budget, (struct access){ address, size, CRSIM_WRITE }))
        return;
    store_little(sim->bytes + address, size, get_source(sim, op, size));
    go_on(sim, op, budget);
}

BODY bit(struct crsim *sim, struct op *op, int64_t budget, unsigned size)
{
    enum opcode opcode = op->instruction.opcode;
    uint32_t address = address_of(sim, op, true);
    unsigned kind = opcode == OP_TBIT ? CRSIM_READ : CRSIM_READ | CRSIM_WRITE;

    if (!may_access(sim, op, &budget, (struct access){ address, size, kind }))
        return;

    uint32_t value = load_little(sim->bytes + address, size);
    uint32_t mask = 1U << op->instruction.immediate;
    sim->f = value & mask;
    if (opcode != OP_TBIT)
        store_little(sim->bytes + address, size, opcode == OP_SBIT ? value | mask : value & ~mask);
    go_on(sim, op, budget);
}

static void push(struct crsim *sim, struct op *op, int64_t budget)
{
    uint32_t from = get_pair(sim, SLOT_SP);
    uint32_t to = from - op->access_bytes;

    if (!stack_allows(&sim->stack, from, to)) {
        sim->access.address = to;
        leave(sim, op, budget, LEAVE_STACK, op->pc);
        return;
    }
    if (!may_access(sim, op, &budget, (struct access){ to, op->access_bytes, CRSIM_WRITE }))
        return;

    uint8_t *bytes = sim->bytes + to;
    const uint32_t *slot = sim->slots + op->source;
    for (const uint32_t *end = slot + op->instruction.count; slot < end; slot++, bytes += 2)
        store_little(bytes, 2, *slot);
    if (op->instruction.with_ra)
        store_little(bytes, 4, get_pair(sim, SLOT_RA));
    set_pair(sim, SLOT_SP, to);
    go_on(sim, op, budget);
}

BODY pop(struct crsim *sim, struct op *op, int64_t budget, bool returns)
{
    uint32_t from = get_pair(sim, SLOT_SP);

    if (!may_access(sim, op, &budget, (struct access){ from, op->access_bytes, CRSIM_READ }))
        return;

    const uint8_t *bytes = sim->bytes + from;
    uint32_t *slot = sim->slots + op->source;
    for (const uint32_t *end = slot + op->instruction.count; slot < end; slot++, bytes += 2)
        *slot = load_little(bytes, 2);
    if (op->instruction.with_ra)
        set_pair(sim, SLOT_RA, load_little(bytes, 4));
    set_pair(sim, SLOT_SP, from + op->access_bytes);
    if (returns)
        jump_to(sim, op, budget, get_pair(sim, SLOT_RA), JUMP_THROUGH_RA);
    else
        go_on(sim, op, budget);
}

BODY multiple(struct crsim *sim, struct op *op, int64_t budget, enum crsim_access kind)
{
    uint32_t address = address_of(sim, op, false);

    if (address % 2) {
        leave(sim, op, budget, LEAVE_SYSTEM, op->pc);
        return;
    }
    if (!may_access(sim, op, &budget, (struct access){ address, op->access_bytes, kind }))
        return;
    for (size_t i = 0; i < op->instruction.count; i++) {
        uint32_t *slot = &sim->slots[multiple_register(i)];
        if (kind == CRSIM_READ)
            *slot = load_little(sim->bytes + address + 2 * i, 2);
        else
            store_little(sim->bytes + address + 2 * i, 2, *slot);
    }
    set_operand(sim, op->base_low, op->instruction.size, address + op->access_bytes);
    go_on(sim, op, budget);
}

#define TRANSFERS(size)                                                                            \
    HANDLER(load_##size, load, size, false)                                                        \
    HANDLER(load_indexed_##size, load, size, true)                                                 \
    HANDLER(store_##size, store, size, false)                                                      \
    HANDLER(store_indexed_##size, store, size, true)
TRANSFERS(1)
TRANSFERS(2)
TRANSFERS(4)
HANDLER(bit_1, bit, 1)
HANDLER(bit_2, bit, 2)
HANDLER(pop_only, pop, false)
HANDLER(pop_and_return, pop, true)
HANDLER(load_multiple, multiple, CRSIM_READ)
HANDLER(store_multiple, multiple, CRSIM_WRITE)

handler *memory_handler(const struct instruction *instruction)
{
    static handler *const loads[2][3] = { { load_1, load_2, load_4 },
                                          { load_indexed_1, load_indexed_2, load_indexed_4 } };
    static handler *const stores[2][3] = { { store_1, store_2, store_4 },
                                           { store_indexed_1, store_indexed_2, store_indexed_4 } };
    bool indexed = instruction->index != 0;
    /* What a list that runs into sp does is unknown, so it is left undefined. */
    bool list_is_valid = slot_of(instruction->source) + instruction->count <= SLOT_SP;

    switch (instruction->opcode) {
    case OP_LOAD:
        return loads[indexed][instruction->size / 2];
    case OP_STOR:
        return stores[indexed][instruction->size / 2];
    case OP_CBIT:
    case OP_SBIT:
    case OP_TBIT:
        return instruction->size == 1 ? bit_1 : bit_2;
    case OP_PUSH:
        return list_is_valid ? push : nullptr;
    case OP_POP:
        return list_is_valid ? pop_only : nullptr;
    case OP_POPRET:
        return list_is_valid ? pop_and_return : nullptr;
    case OP_LOADM:
        return load_multiple;
    case OP_STORM:
        return store_multiple;
    default:
        return nullptr;
    }
}
