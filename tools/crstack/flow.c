/* SPDX-License-Identifier: BSD-2-Clause */
/* The machine code is the only source: it needs no debug information, and cannot be out of date. */
#include "flow.h"

#include "allocate.h"
#include "registers.h"

#include <search.h>
#include <stdlib.h>

/* Sound code reaches a block at one depth, or a few.  More is a loop that pushes. */
enum { MAX_DEEPENINGS = 8 };
/* Routines may share code, so the work is bounded by a multiple of its size. */
enum { MAX_STEPS_A_BYTE = 64, LEAST_STEPS = 1 << 20 };
enum { FIRST_SERVICE_NUMBER = 0x300 };

struct reader {
    struct program *program;
    uint32_t *last_visitor; /* the number of a walk, for each word of the code space */
    uint32_t walk_count;
    uint64_t steps_left;
    unsigned chain_length;
    bool is_too_deep;
};

struct block {
    uint32_t address;
    struct registers registers;
    unsigned deepenings;
    bool is_waiting;
    struct block *next_waiting;
};

struct walk {
    struct reader *reader;
    struct routine *routine;
    uint32_t number;
    void *blocks;
    struct block *waiting, *last_waiting;

    /* The state at the deepest jump through a table. */
    bool has_computed_jump;
    uint32_t jump_address;
    struct registers at_jump;
    /* Register facts miss the paths through such a jump, so a second walk does not call by them. */
    bool trusts_pointers, has_trusted_pointer;
};

static void read_routine(struct reader *reader, struct routine *routine);

static int64_t depth_of(const struct registers *registers)
{
    return (int32_t)get_value(registers, GPR_SP, 4).number;
}

static void set_depth(struct registers *registers, int64_t depth)
{
    set_value(registers, GPR_SP, 4, (struct value){ STACK_ADDRESS, (uint32_t)depth });
}

static int compare_blocks(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void go_to(struct walk *walk, uint32_t address, const struct registers *registers)
{
    struct block **found = tfind(&address, &walk->blocks, compare_blocks);
    struct block *block = found ? *found : allocate(1, sizeof *block);
    bool has_changed = true;
    if (found) {
        has_changed = merge_registers(&block->registers, registers);
    } else {
        *block = (struct block){ .address = address, .registers = *registers };
        if (!tsearch(block, &walk->blocks, compare_blocks))
            abort();
    }
    if (depth_of(registers) > depth_of(&block->registers)) {
        if (block->deepenings++ < MAX_DEEPENINGS) {
            set_depth(&block->registers, depth_of(registers));
            has_changed = true;
        } else {
            note_obstacle(walk->routine, DYNAMIC_FRAME, address);
        }
    }
    if (has_changed && !block->is_waiting) {
        block->is_waiting = true;
        block->next_waiting = nullptr;
        *(walk->waiting ? &walk->last_waiting->next_waiting : &walk->waiting) = block;
        walk->last_waiting = block;
    }
}

static void add_call(struct routine *routine, struct routine *callee, int64_t depth, bool is_trap)
{
    routine->calls = grow_array(routine->calls, routine->call_count, sizeof *routine->calls);
    routine->calls[routine->call_count++] = (struct call){ callee, depth > 0 ? depth : 0, is_trap };
}

static void note_return(struct routine *routine, int64_t depth)
{
    if (!routine->returns || depth > routine->left_bytes)
        routine->left_bytes = depth;
    routine->returns = true;
}

/* Returns whether the callee comes back, and adds what it leaves on the stack to `depth`. */
static bool enter(struct walk *walk, struct routine *callee, int64_t *depth)
{
    /* A weak function that is absent, or a restart, which begins the stack anew. */
    if (callee->address == 0 && (walk->reader->program->firmware->entry == 0 ||
                                 !is_function_start(walk->reader->program, 0)))
        return true;
    add_call(walk->routine, callee, *depth, false);
    read_routine(walk->reader, callee);
    if (callee->progress == READ)
        *depth += callee->left_bytes;
    return callee->returns || callee->progress != READ;
}

static void call_through_pointer(struct walk *walk, uint32_t address, int64_t depth)
{
    const struct hint *hint = &walk->routine->hint;
    const struct routines *taken = &walk->reader->program->address_taken;
    if (!hint->has_calls)
        note_obstacle(walk->routine, INDIRECT_CALL, address);
    for (size_t i = 0; i < hint->calls.count; i++)
        add_call(walk->routine, hint->calls.at[i], depth, false);
    for (size_t i = 0; (hint->calls_others || hint->calls_any) && i < taken->count; i++)
        if (hint->calls_any || !taken->at[i]->hint.is_claimed)
            add_call(walk->routine, taken->at[i], depth, false);
}

static void branch(struct walk *walk, uint32_t target, const struct registers *registers)
{
    struct program *program = walk->reader->program;
    struct instruction unused;
    bool is_loop = target == walk->routine->address;
    if (is_loop ||
        (!is_function_start(program, target) && read_instruction(program, target, &unused))) {
        go_to(walk, target, registers);
        return;
    }

    struct routine *callee = routine_at(program, target);
    int64_t depth = depth_of(registers);
    if (!enter(walk, callee, &depth))
        return;
    struct value link = get_value(registers, GPR_RA, 4);
    if (link.kind == CONSTANT && walk->trusts_pointers) {
        struct registers after = *registers;
        forget_across_call(&after);
        go_to(walk, 2 * link.number, &after);
    }
    note_return(walk->routine, depth);
}

static bool points_within(const struct program *program, uint32_t address, struct value target)
{
    const struct symbol *function = firmware_function_at(program->firmware, address);
    return (target.kind == OFFSET || target.kind == TABLE_ENTRY) && function &&
           target.number < CODE_SPACE_BYTES / 2 && 2 * target.number > function->address &&
           2 * target.number - function->address < function->size;
}

static void jump(struct walk *walk, uint32_t address, unsigned pair,
                 const struct registers *registers)
{
    struct value target = get_value(registers, pair, 4);
    int64_t depth = depth_of(registers);
    if (target.kind == CONSTANT && walk->trusts_pointers) {
        struct registers after = *registers;
        set_value(&after, pair, 4, (struct value){ UNKNOWN, 0 });
        walk->has_trusted_pointer = true;
        branch(walk, 2 * target.number, &after);
        return;
    }

    bool is_switch = points_within(walk->reader->program, address, target);
    bool is_return = !is_switch && (pair == GPR_RA || target.kind == RETURN_ADDRESS);
    if (!is_switch)
        note_return(walk->routine, depth);
    if (!is_switch && !is_return)
        call_through_pointer(walk, address, depth);
    if (is_return && depth <= 0)
        return;
    if (!walk->has_computed_jump) {
        walk->has_computed_jump = true;
        walk->jump_address = address;
        walk->at_jump = *registers;
    }
    merge_registers(&walk->at_jump, registers);
    if (depth > depth_of(&walk->at_jump))
        set_depth(&walk->at_jump, depth);
}

/* Returns whether the next instruction follows. */
static bool call(struct walk *walk, const struct instruction *instruction, uint32_t address,
                 struct registers *registers)
{
    struct value target = get_value(registers, instruction->source, 4);
    int64_t before = depth_of(registers), depth = before;
    bool is_known =
        instruction->opcode == OP_BAL || (target.kind == CONSTANT && walk->trusts_pointers);
    uint32_t callee = instruction->opcode == OP_BAL ? instruction->target : 2 * target.number;
    walk->has_trusted_pointer |= is_known && instruction->opcode != OP_BAL;
    if (!is_known)
        call_through_pointer(walk, address, depth);
    else if (!enter(walk, routine_at(walk->reader->program, callee), &depth))
        return false;
    forget_across_call(registers);
    set_value(registers, instruction->dest, 4, (struct value){ UNKNOWN, 0 });
    set_depth(registers, depth > before ? depth : before);
    return true;
}

static void trap(struct walk *walk, unsigned vector, struct registers *registers)
{
    const struct program *program = walk->reader->program;
    struct value service = get_value(registers, 0, 2);
    if (vector != VECTOR_BPT || service.kind != CONSTANT || service.number < FIRST_SERVICE_NUMBER) {
        if (program->vectors[vector])
            add_call(walk->routine, program->vectors[vector], depth_of(registers), true);
        for (size_t i = 0; i < program->unlisted_handlers.count; i++)
            add_call(walk->routine, program->unlisted_handlers.at[i], depth_of(registers), true);
    }
    forget_across_call(registers);
}

static void load_processor_register(struct walk *walk, const struct instruction *instruction,
                                    uint32_t address, const struct registers *registers)
{
    struct value value = get_value(registers, instruction->source, instruction->size);
    if (instruction->dest == PSR_NUMBER && value.kind != SAFE_STATUS &&
        (value.kind != CONSTANT || value.number & PSR_I_BIT))
        walk->routine->allows_nesting = true;
    if (instruction->dest == ISP_NUMBER && value.kind != CONSTANT)
        note_obstacle(walk->routine, DYNAMIC_FRAME, address);
}

/* Keep sp a known depth, whatever the last instruction did to it. */
static void settle_stack(struct walk *walk, uint32_t address, int64_t before,
                         struct registers *registers)
{
    const struct program *program = walk->reader->program;
    struct value sp = get_value(registers, GPR_SP, 4);
    uint32_t top = program->stack_top[PROGRAM_STACK];
    if (sp.kind == CONSTANT && sp.number <= top && top - sp.number < 256) {
        set_depth(registers, top - sp.number);
    } else if (sp.kind != STACK_ADDRESS) {
        note_obstacle(walk->routine, DYNAMIC_FRAME, address);
        set_depth(registers, before);
    }
    if (depth_of(registers) > walk->routine->frame_bytes)
        walk->routine->frame_bytes = depth_of(registers);
}

/* Returns whether the block goes on. */
static bool step(struct walk *walk, const struct instruction *instruction, uint32_t address,
                 struct registers *registers)
{
    const struct program *program = walk->reader->program;
    uint32_t next = address + instruction->length;
    bool goes_on = true, is_conditional = true;
    switch (instruction->opcode) {
    case OP_UNDEFINED:
        return false;
    case OP_RETX:
    case OP_POPRET:
        note_return(walk->routine, depth_of(registers));
        return false;
    case OP_BCOND:
        is_conditional = instruction->condition != COND_ALWAYS;
        [[fallthrough]];
    case OP_BEQ0:
    case OP_BNE0:
        branch(walk, instruction->target, registers);
        break;
    case OP_JCOND:
    case OP_JUSR:
        is_conditional = instruction->opcode == OP_JCOND && instruction->condition != COND_ALWAYS;
        jump(walk, address, instruction->source, registers);
        break;
    case OP_BAL:
    case OP_JAL:
        goes_on = call(walk, instruction, address, registers);
        [[fallthrough]];
    case OP_EXCP:
        if (instruction->opcode == OP_EXCP)
            trap(walk, instruction->immediate, registers);
        /* At the end of a function, it was known not to come back. */
        return goes_on && firmware_function_at(program->firmware, next) &&
               (!is_function_start(program, next) ||
                !firmware_function_at(program->firmware, next)->is_sized);
    case OP_LPR:
        load_processor_register(walk, instruction, address, registers);
        return true;
    default:
        return true;
    }
    if (is_conditional)
        branch(walk, next, registers);
    return false;
}

static void walk_block(struct walk *walk, uint32_t address, struct registers registers)
{
    struct reader *reader = walk->reader;
    struct instruction instruction;
    while (reader->steps_left && read_instruction(reader->program, address, &instruction)) {
        reader->steps_left--;
        reader->last_visitor[address / 2] = walk->number;
        int64_t before = depth_of(&registers);
        execute(&registers, &instruction, reader->program);
        settle_stack(walk, address, before, &registers);
        if (!step(walk, &instruction, address, &registers))
            return;
        address += instruction.length;
        if (tfind(&address, &walk->blocks, compare_blocks) ||
            is_function_start(reader->program, address)) {
            branch(walk, address, &registers);
            return;
        }
    }
}

static void walk_waiting_blocks(struct walk *walk)
{
    for (struct block *block; (block = walk->waiting);) {
        walk->waiting = block->next_waiting;
        block->is_waiting = false;
        walk_block(walk, block->address, block->registers);
    }
}

/* A table's length is not in the code.  Its targets are the blocks that nothing else reaches. */
static void walk_table_targets(struct walk *walk)
{
    const struct reader *reader = walk->reader;
    const struct symbol *function =
        firmware_function_at(reader->program->firmware, walk->jump_address);
    struct instruction instruction;
    for (uint32_t offset = 0; function && offset < function->size; offset += instruction.length) {
        uint32_t address = function->address + offset;
        if (!read_instruction(reader->program, address, &instruction))
            return;
        if (reader->last_visitor[address / 2] != walk->number && address > walk->routine->address) {
            go_to(walk, address, &walk->at_jump);
            walk_waiting_blocks(walk);
        }
    }
}

/* Returns whether its findings stand. */
static bool walk_routine(struct reader *reader, struct routine *routine, bool trusts_pointers)
{
    struct walk walk = { .reader = reader,
                         .routine = routine,
                         .number = ++reader->walk_count,
                         .trusts_pointers = trusts_pointers };
    struct registers at_entry = {};
    set_depth(&at_entry, 0);
    set_value(&at_entry, GPR_RA, 4, (struct value){ RETURN_ADDRESS, 0 });
    go_to(&walk, routine->address, &at_entry);
    walk_waiting_blocks(&walk);
    if (walk.has_computed_jump)
        walk_table_targets(&walk);
    tdestroy(walk.blocks, free);
    return !(walk.has_computed_jump && walk.has_trusted_pointer);
}

static void apply_hints(struct routine *routine)
{
    const struct hint *hint = &routine->hint;
    if (hint->has_dynamic_bytes) {
        routine->has_obstacle[DYNAMIC_FRAME] = false;
        routine->frame_bytes += hint->dynamic_bytes;
        for (size_t i = 0; i < routine->call_count; i++)
            routine->calls[i].depth += hint->dynamic_bytes;
    }
    if (hint->has_depth) {
        for (int i = 0; i < OBSTACLE_COUNT; i++)
            routine->has_obstacle[i] = false;
        routine->frame_bytes = hint->depth;
        routine->call_count = 0;
    }
    /* What it leaves is part of its dynamic bytes, or was taken back in a way that is unknown. */
    if (hint->has_dynamic_bytes || hint->has_depth || routine->has_obstacle[DYNAMIC_FRAME])
        routine->left_bytes = 0;
}

static void read_routine(struct reader *reader, struct routine *routine)
{
    struct instruction first;
    reader->is_too_deep |= reader->chain_length == MAX_CALL_CHAIN;
    if (routine->progress != UNREAD || reader->is_too_deep)
        return;
    routine->progress = BEING_READ;
    reader->chain_length++;
    if (!read_instruction(reader->program, routine->address, &first)) {
        note_obstacle(routine, MISSING_CODE, routine->address);
        routine->returns = true;
    } else if (!walk_routine(reader, routine, true)) {
        walk_routine(reader, routine, false);
    }
    apply_hints(routine);
    reader->chain_length--;
    routine->progress = READ;
}

/* A handler that never returns is counted once for the whole program, and not at each trap. */
static void drop_fatal_traps(struct routine *routine)
{
    size_t kept = 0;
    for (size_t i = 0; i < routine->call_count; i++)
        if (!routine->calls[i].is_trap || routine->calls[i].callee->returns)
            routine->calls[kept++] = routine->calls[i];
    routine->call_count = kept;
}

bool read_routines(struct program *program, struct error *error)
{
    size_t visitor_bytes = CODE_SPACE_BYTES / 2 * sizeof(uint32_t);
    struct reader reader = { .program = program,
                             .last_visitor = allocate_sparse(visitor_bytes),
                             .steps_left =
                                 LEAST_STEPS + MAX_STEPS_A_BYTE * program->firmware->loaded_bytes };
    routine_at(program, program->firmware->entry);
    for (size_t i = 0; i < program->routines.count; i++)
        read_routine(&reader, program->routines.at[i]);
    for (size_t i = 0; i < program->routines.count; i++)
        drop_fatal_traps(program->routines.at[i]);
    free_sparse(reader.last_visitor, visitor_bytes);

    if (reader.is_too_deep)
        return fail(error, "%s: a chain of calls is over %d long", program->firmware->path,
                    MAX_CALL_CHAIN);
    return reader.steps_left != 0 ||
           fail(error, "%s: the code is too tangled: reading it takes over %d steps a byte",
                program->firmware->path, MAX_STEPS_A_BYTE);
}
