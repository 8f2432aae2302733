/* SPDX-License-Identifier: BSD-2-Clause */
#include "operands.h"

static uint32_t slots_of(unsigned number, unsigned size)
{
    return (size == 4 ? 3U : 1U) << slot_of(number);
}

static uint32_t list_slots(const struct instruction *in)
{
    return ((1U << in->count) - 1) << slot_of(in->source) | (in->with_ra ? slots_of(GPR_RA, 4) : 0);
}

static uint32_t multiple_slots(const struct instruction *in)
{
    uint32_t slots = 0;
    for (size_t i = 0; i < in->count; i++)
        slots |= 1U << multiple_register(i);
    return slots;
}

unsigned multiple_pointer(const struct instruction *instruction)
{
    if (instruction->opcode == OP_LOADM)
        return 0;
    return instruction->size == 4 ? 6 : 1;
}

static uint32_t address_slots(const struct instruction *in)
{
    uint32_t slots = in->index ? slots_of(in->index, 4) : 0;

    if (in->mode == MODE_REGISTER)
        return slots_of(in->base, 2);
    if (in->mode == MODE_PAIR || in->mode == MODE_INDEX_PAIR)
        slots |= slots_of(in->base, 4);
    return slots;
}

uint32_t slots_read(const struct instruction *instruction)
{
    const struct instruction *in = instruction;
    uint32_t source = in->has_immediate ? 0 : slots_of(in->source, in->size);
    uint32_t dest = slots_of(in->dest, in->size);

    switch (in->opcode) {
    case OP_MOV:
    case OP_MOVX:
    case OP_MOVZ:
    case OP_BEQ0:
    case OP_BNE0:
    case OP_JCOND:
    case OP_JAL:
    case OP_JUSR:
    case OP_LPR:
        return source;
    case OP_ASHU:
    case OP_LSH:
        return (source & slots_of(in->source, 1)) | dest;
    case OP_MACQ:
    case OP_MACU:
    case OP_MACS:
        return source | slots_of(in->source2, 2) | slots_of(in->dest, 4);
    case OP_LOAD:
        return address_slots(in);
    case OP_STOR:
    case OP_CBIT:
    case OP_SBIT:
    case OP_TBIT:
        return source | address_slots(in);
    case OP_PUSH:
        return slots_of(GPR_SP, 4) | list_slots(in);
    case OP_POP:
        return slots_of(GPR_SP, 4);
    case OP_POPRET:
        return slots_of(GPR_SP, 4) | (slots_of(GPR_RA, 4) & ~list_slots(in));
    case OP_LOADM:
        return slots_of(multiple_pointer(in), in->size);
    case OP_STORM:
        return slots_of(multiple_pointer(in), in->size) | multiple_slots(in);
    default:
        return in->opcode > OP_UNDEFINED && in->opcode <= OP_TBIT_REGISTER ? source | dest : 0;
    }
}

uint32_t slots_loaded(const struct instruction *instruction)
{
    switch (instruction->opcode) {
    case OP_LOAD:
        return slots_of(instruction->dest, instruction->size);
    case OP_POP:
    case OP_POPRET:
        return list_slots(instruction);
    case OP_LOADM:
        return multiple_slots(instruction);
    default:
        return 0;
    }
}
