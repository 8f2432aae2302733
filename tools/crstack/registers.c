/* SPDX-License-Identifier: BSD-2-Clause */
#include "registers.h"

enum { FIRST_KEPT_WORD = 7, RA_WORD = 16, SP_WORD = 18 };

static const struct value unknown = { UNKNOWN, 0 };

static unsigned first_word(unsigned number)
{
    return number <= GPR_R12 ? number : 2 * number - GPR_R12;
}

struct value get_value(const struct registers *registers, unsigned number, unsigned size)
{
    const struct word *low = &registers->words[first_word(number)];
    if (size < 4)
        return low->kind == CONSTANT || low->kind == SAFE_STATUS
                   ? (struct value){ low->kind, low->number }
                   : unknown;
    const struct word *high = low + 1;
    if (low->kind == CONSTANT && high->kind == CONSTANT)
        return (struct value){ CONSTANT, high->number << 16 | low->number };
    bool is_whole =
        low->kind == high->kind && low->number == high->number && !low->is_high && high->is_high;
    return is_whole ? (struct value){ low->kind, low->number } : unknown;
}

void set_value(struct registers *registers, unsigned number, unsigned size, struct value value)
{
    struct word *word = &registers->words[first_word(number)];
    if (size == 1)
        value = unknown;
    for (unsigned half = 0; 2 * half < size; half++) {
        if (value.kind == CONSTANT)
            word[half] = (struct word){ value.number >> 16 * half & 0xffff, CONSTANT, false };
        else
            word[half] = (struct word){ value.number, value.kind, half && value.kind != UNKNOWN };
    }
}

static struct value add(struct value a, struct value b)
{
    if (a.kind == CONSTANT && b.kind != CONSTANT)
        return add(b, a);
    if (b.kind != CONSTANT)
        return a.kind == OFFSET ? a : b.kind == OFFSET ? b : unknown;
    if (a.kind == STACK_ADDRESS)
        return (struct value){ STACK_ADDRESS, a.number - b.number };
    if (a.kind == CONSTANT || a.kind == OFFSET)
        return (struct value){ a.kind, a.number + b.number };
    return (struct value){ OFFSET, b.number };
}

static struct value loaded_value(const struct registers *registers,
                                 const struct instruction *instruction,
                                 const struct program *program)
{
    struct value address = { CONSTANT, instruction->displacement };
    if (instruction->mode == MODE_REGISTER)
        address = add(unknown, address);
    if (instruction->mode == MODE_PAIR || instruction->mode == MODE_INDEX_PAIR)
        address = add(get_value(registers, instruction->base, 4), address);
    if (instruction->mode == MODE_INDEX_ABSOLUTE || instruction->mode == MODE_INDEX_PAIR)
        address = add(get_value(registers, instruction->index, 4), address);
    uint32_t first;
    bool is_table = instruction->size == 4 &&
                    (address.kind == OFFSET || address.kind == CONSTANT) &&
                    read_long(program, address.number, &first);
    return is_table ? (struct value){ TABLE_ENTRY, first } : unknown;
}

static void move_stack(struct registers *registers, int bytes)
{
    struct value change = { CONSTANT, (uint32_t)bytes };
    set_value(registers, GPR_SP, 4, add(get_value(registers, GPR_SP, 4), change));
}

static void forget_words(struct registers *registers, unsigned first, unsigned count)
{
    for (unsigned i = first; i < first + count && i < WORD_COUNT; i++)
        registers->words[i] = (struct word){ 0 };
}

static struct value result_of(const struct instruction *instruction, struct value source,
                              struct value dest)
{
    switch (instruction->opcode) {
    case OP_MOV:
        return source;
    case OP_ADD:
        return instruction->size == 4 ? add(dest, source) : unknown;
    case OP_SUB:
        source.number = -source.number;
        return instruction->size == 4 && source.kind == CONSTANT ? add(dest, source) : unknown;
    case OP_AND:
        return dest.kind == SAFE_STATUS ? dest : unknown;
    case OP_OR:
        return dest.kind == SAFE_STATUS && source.kind == CONSTANT && !(source.number & PSR_I_BIT)
                   ? dest
                   : unknown;
    case OP_SPR:
        return instruction->source == PSR_NUMBER ? (struct value){ SAFE_STATUS, 0 } : unknown;
    default:
        return unknown;
    }
}

void execute(struct registers *registers, const struct instruction *instruction,
             const struct program *program)
{
    unsigned dest = instruction->dest, size = instruction->size;
    int stack_bytes = 2 * instruction->count + 4 * instruction->with_ra;
    switch (instruction->opcode) {
    case OP_PUSH:
        move_stack(registers, -stack_bytes);
        break;
    case OP_POP:
    case OP_POPRET:
        forget_words(registers, first_word(instruction->source), instruction->count);
        forget_words(registers, RA_WORD, 2 * instruction->with_ra);
        move_stack(registers, stack_bytes);
        break;
    case OP_LOADM:
        forget_words(registers, 0, 6);
        forget_words(registers, 8, instruction->count > 4 ? instruction->count - 4 : 0);
        break;
    case OP_STORM:
        forget_words(registers, size == 4 ? 6 : 1, size / 2);
        break;
    case OP_LOAD:
        set_value(registers, dest, size, loaded_value(registers, instruction, program));
        break;
    case OP_MOVX:
    case OP_MOVZ:
    case OP_MULS:
    case OP_MULU:
    case OP_MACQ:
    case OP_MACU:
    case OP_MACS:
        set_value(registers, dest, 2 * size, unknown);
        break;
    case OP_AND:
    case OP_OR:
    case OP_XOR:
    case OP_ADDU:
    case OP_ADD:
    case OP_ADDC:
    case OP_SUB:
    case OP_SUBC:
    case OP_MOV:
    case OP_MUL:
    case OP_ASHU:
    case OP_LSH:
    case OP_SCOND:
    case OP_SPR: {
        struct value source = instruction->has_immediate
                                  ? (struct value){ CONSTANT, instruction->immediate }
                                  : get_value(registers, instruction->source, size);
        set_value(registers, dest, size,
                  result_of(instruction, source, get_value(registers, dest, size)));
        break;
    }
    default:
        break;
    }
}

/* A frame pointer and a saved return address survive.  Other facts matter too little to trust a
   callee in assembly with them. */
void forget_across_call(struct registers *registers)
{
    for (unsigned i = 0; i < SP_WORD; i++) {
        enum kind kind = registers->words[i].kind;
        bool is_kept = kind == STACK_ADDRESS || kind == RETURN_ADDRESS || kind == SAFE_STATUS;
        if (!is_kept || i < FIRST_KEPT_WORD || i >= RA_WORD)
            forget_words(registers, i, 1);
    }
}

bool merge_registers(struct registers *registers, const struct registers *other)
{
    bool has_changed = false;
    for (unsigned i = 0; i < SP_WORD; i++) {
        const struct word *a = &registers->words[i], *b = &other->words[i];
        if (a->kind != UNKNOWN &&
            (a->kind != b->kind || a->number != b->number || a->is_high != b->is_high)) {
            forget_words(registers, i, 1);
            has_changed = true;
        }
    }
    return has_changed;
}
