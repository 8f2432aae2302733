/* SPDX-License-Identifier: BSD-2-Clause */
/* Instructions that work on registers alone. */
#include "op.h"

static inline int32_t as_signed(uint32_t value, unsigned size)
{
    if (size == 4)
        return (int32_t)value;
    return size == 2 ? (int16_t)value : (int8_t)value;
}

/* dest + source + carry, or dest - source - carry, setting C and F. */
static inline uint32_t add(struct crsim *sim, uint32_t dest, uint32_t source, bool carry,
                           bool subtract, unsigned size)
{
    uint64_t wide = subtract ? (uint64_t)dest - source - carry : (uint64_t)dest + source + carry;
    uint32_t result = (uint32_t)wide;
    uint32_t overflow = (dest ^ result) & (subtract ? dest ^ source : source ^ result);

    sim->c = wide >> (8 * size) & 1;
    sim->f = overflow >> (8 * size - 1) & 1;
    return result;
}

static inline uint32_t combine(struct crsim *sim, enum opcode opcode, uint32_t dest,
                               uint32_t source, unsigned size)
{
    switch (opcode) {
    case OP_AND:
        return dest & source;
    case OP_OR:
        return dest | source;
    case OP_XOR:
        return dest ^ source;
    case OP_ADDU:
        return dest + source;
    case OP_ADD:
    case OP_SUB:
        return add(sim, dest, source, false, opcode == OP_SUB, size);
    case OP_ADDC:
    case OP_SUBC:
        return add(sim, dest, source, sim->c, opcode == OP_SUBC, size);
    case OP_MUL:
        return dest * source;
    default:
        return source;
    }
}

BODY binary(struct crsim *sim, struct op *op, int64_t budget, enum opcode opcode, unsigned size)
{
    size_t dest = op->dest;
    set_operand(
        sim, dest, size,
        combine(sim, opcode, get_operand(sim, dest, size), get_source(sim, op, size), size));
    go_on(sim, op, budget);
}

BODY change_sp(struct crsim *sim, struct op *op, int64_t budget, enum opcode opcode)
{
    uint32_t from = get_pair(sim, SLOT_SP);
    uint32_t to = combine(sim, opcode, from, get_source(sim, op, 4), 4);

    if (!stack_allows(&sim->stack, from, to)) {
        sim->access.address = to;
        leave(sim, op, budget, LEAVE_STACK, op->pc);
        return;
    }
    set_pair(sim, SLOT_SP, to);
    go_on(sim, op, budget);
}

BODY compare(struct crsim *sim, struct op *op, int64_t budget, enum opcode opcode, unsigned size)
{
    uint32_t source = get_source(sim, op, size);
    uint32_t dest = get_operand(sim, op->dest, size);

    (void)opcode;
    sim->z = source == dest;
    sim->l = source > dest;
    sim->n = as_signed(source, size) > as_signed(dest, size);
    go_on(sim, op, budget);
}

BODY shift(struct crsim *sim, struct op *op, int64_t budget, enum opcode opcode, unsigned size)
{
    int32_t count = as_signed(get_source(sim, op, 1), 1);
    uint32_t bits = get_operand(sim, op->dest, size);
    uint64_t value = opcode == OP_ASHU ? (uint64_t)(int64_t)as_signed(bits, size) : bits;

    if (count >= 0)
        value <<= count < 32 ? count : 32;
    else
        value >>= count > -32 ? -count : 32;
    set_operand(sim, op->dest, size, (uint32_t)value);
    go_on(sim, op, budget);
}

BODY widen(struct crsim *sim, struct op *op, int64_t budget, enum opcode opcode, unsigned size)
{
    uint32_t result = get_operand(sim, op->source, size);
    uint32_t dest = get_operand(sim, op->dest, size);

    if (opcode == OP_MOVX)
        result = (uint32_t)as_signed(result, size);
    else if (opcode == OP_MULS)
        result = (uint32_t)(as_signed(result, size) * as_signed(dest, size));
    else if (opcode == OP_MULU)
        result *= dest;
    set_operand(sim, op->dest, 2 * size, result);
    go_on(sim, op, budget);
}

static inline int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    if (value < low)
        return low;
    return value > high ? high : value;
}

static void multiply_accumulate(struct crsim *sim, struct op *op, int64_t budget)
{
    uint32_t a = sim->slots[op->source];
    uint32_t b = sim->slots[slot_of(op->instruction.source2)];
    uint32_t total = get_pair(sim, op->dest);
    int64_t product = (int64_t)as_signed(a, 2) * as_signed(b, 2);

    if (op->instruction.opcode == OP_MACQ)
        product = clamp(2 * product, INT32_MIN, INT32_MAX);
    if (op->instruction.opcode == OP_MACU)
        total = (uint32_t)clamp((int64_t)a * b + total, 0, UINT32_MAX);
    else
        total = (uint32_t)clamp(product + as_signed(total, 4), INT32_MIN, INT32_MAX);
    set_pair(sim, op->dest, total);
    go_on(sim, op, budget);
}

static void test_register_bit(struct crsim *sim, struct op *op, int64_t budget)
{
    sim->f = sim->slots[op->dest] >> (get_source(sim, op, 2) & 15) & 1;
    go_on(sim, op, budget);
}

static void save_condition(struct crsim *sim, struct op *op, int64_t budget)
{
    sim->slots[op->dest] = condition_holds(sim, op->instruction.condition);
    go_on(sim, op, budget);
}

void move_stack_pointer(struct crsim *sim, struct op *op, int64_t budget)
{
    change_sp(sim, op, budget, OP_MOV);
}

HANDLER(add_to_sp, change_sp, OP_ADD)
HANDLER(subtract_from_sp, change_sp, OP_SUB)

/* clang-format off */
#define BW(X, opcode, body) X(opcode, body, 1) X(opcode, body, 2)
#define BWD(X, opcode, body) BW(X, opcode, body) X(opcode, body, 4)
#define SIZED_INSTRUCTIONS(X) \
    BWD(X, OP_AND, binary) BWD(X, OP_OR, binary) BWD(X, OP_XOR, binary) BWD(X, OP_MOV, binary) \
    BWD(X, OP_ADD, binary) BW(X, OP_ADDC, binary) BW(X, OP_ADDU, binary) \
    BWD(X, OP_SUB, binary) BW(X, OP_SUBC, binary) BW(X, OP_MUL, binary) BWD(X, OP_CMP, compare) \
    BWD(X, OP_ASHU, shift) BWD(X, OP_LSH, shift) \
    BW(X, OP_MOVX, widen) BW(X, OP_MOVZ, widen) BW(X, OP_MULS, widen) X(OP_MULU, widen, 2)
/* clang-format on */

#define DEFINE(opcode, body, size) HANDLER(execute_##opcode##_##size, body, opcode, size)
SIZED_INSTRUCTIONS(DEFINE)

#define ENTRY(opcode, body, size) [opcode][size] = execute_##opcode##_##size,
static handler *const handlers[OPCODE_COUNT][5] = {
    [OP_MACQ][2] = multiply_accumulate, [OP_MACU][2] = multiply_accumulate,
    [OP_MACS][2] = multiply_accumulate, [OP_TBIT_REGISTER][2] = test_register_bit,
    [OP_SCOND][2] = save_condition,     SIZED_INSTRUCTIONS(ENTRY)
};

handler *arithmetic_handler(const struct instruction *instruction)
{
    if (instruction->dest == GPR_SP && instruction->size == 4) {
        if (instruction->opcode == OP_ADD)
            return add_to_sp;
        if (instruction->opcode == OP_SUB)
            return subtract_from_sp;
    }
    return handlers[instruction->opcode][instruction->size];
}
