/* SPDX-License-Identifier: BSD-2-Clause */
/* Threaded code.  Each instruction is translated once into an op, whose handler does the work and
   tail-calls the next op's.  The run loop bounds each chain, so C's stack stays small even where
   the compiler makes real calls. */
#ifndef CRSIM_OP_H
#define CRSIM_OP_H

#include "machine.h"

/* A budget counts cycles down in its upper bits and instructions up in the lower, so that one
   subtraction does both.  It turns negative when the cycles are spent. */
enum { BUDGET_SHIFT = 16, BUDGET_CYCLE = 1 << BUDGET_SHIFT, BUDGET_MAX_CYCLES = 4096 };

typedef void handler(struct crsim *sim, struct op *op, int64_t budget);

struct op {
    handler *execute;
    struct op *target;   /* of a direct branch, once it has been taken */
    uint32_t cost;       /* as a budget, for an aligned access and a branch not taken */
    uint32_t taken_cost; /* the same for a taken branch */
    uint32_t pc;
    uint32_t slots_read;
    uint32_t stalling_slots; /* popret: the slots whose use in the next instruction costs more */
    uint8_t source, dest, base_low, base_high, index; /* slots */
    uint8_t access_bytes;
    uint8_t misaligned_cycles[4]; /* by the address's lowest bits */
    struct instruction instruction;
};

/* Each returns null for an instruction of another group. */
handler *arithmetic_handler(const struct instruction *instruction);
handler *memory_handler(const struct instruction *instruction);
handler *flow_handler(const struct instruction *instruction);
/* movd to sp, of a value that was worked out from sp: checked like an addition. */
handler move_stack_pointer;
/* No instruction: the code goes on at the op's own pc, which is translated elsewhere. */
handler continue_elsewhere;
handler leave_for_system;

static inline void leave(struct crsim *sim, struct op *op, int64_t budget, enum leave why,
                         uint32_t pc)
{
    sim->leave = why;
    sim->left_op = op;
    sim->left_budget = budget;
    sim->pc = pc;
}

static inline void go_on(struct crsim *sim, struct op *op, int64_t budget)
{
    budget -= op->cost;
    if (__builtin_expect(budget < 0, 0))
        leave(sim, op, budget, LEAVE_DONE, op[1].pc);
    else
        op[1].execute(sim, op + 1, budget);
}

enum jump_kind { JUMP_CALL, JUMP_THROUGH_RA, JUMP_OTHER };

/* A jump through ra to anywhere but the innermost call is a longjmp, which leaves every call that
   was made from the restored stack level or below it. */
static inline void log_jump(struct crsim *sim, uint32_t address, enum jump_kind kind)
{
    for (const struct logged_call *call = last_call(sim); call && !call->vector;
         call = last_call(sim)) {
        if (__builtin_expect(call->back == address, 1)) {
            sim->call_depth--;
            return;
        }
        if (kind != JUMP_THROUGH_RA || call->sp > get_pair(sim, SLOT_SP))
            return;
        sim->call_depth--;
    }
}

static inline void jump_to(struct crsim *sim, struct op *op, int64_t budget, uint32_t halved,
                           enum jump_kind kind)
{
    uint32_t address = code_address(halved);
    uint32_t index = address < CODE_SPACE_BYTES ? sim->op_index[halved] : 0;
    struct op *next = &sim->ops[index];

    if (kind != JUMP_CALL)
        log_jump(sim, address, kind);
    budget -= op->taken_cost;
    if (budget < 0 || index == 0 || next->slots_read & op->stalling_slots) {
        sim->just_popped = op->stalling_slots;
        leave(sim, op, budget, LEAVE_DONE, address);
    } else {
        next->execute(sim, next, budget);
    }
}

/* The register that loadm and storm use for a word: r2-r5, then r8-r11. */
static inline size_t multiple_register(size_t word)
{
    return word < 4 ? word + 2 : word + 4;
}

static inline uint32_t mask_of(unsigned size)
{
    return UINT32_MAX >> (32 - 8 * size);
}

static inline uint32_t get_operand(const struct crsim *sim, size_t slot, unsigned size)
{
    if (size == 4)
        return get_pair(sim, slot);
    return size == 2 ? sim->slots[slot] : sim->slots[slot] & 0xFF;
}

static inline void set_operand(struct crsim *sim, size_t slot, unsigned size, uint32_t value)
{
    if (size == 4)
        set_pair(sim, slot, value);
    else if (size == 2)
        sim->slots[slot] = value & 0xFFFF;
    else
        sim->slots[slot] = (sim->slots[slot] & 0xFF00) | (value & 0xFF);
}

/* One of the register and the immediate is zero. */
static inline uint32_t get_source(const struct crsim *sim, const struct op *op, unsigned size)
{
    return (get_operand(sim, op->source, size) | op->instruction.immediate) & mask_of(size);
}

static inline bool condition_holds(const struct crsim *sim, unsigned condition)
{
    bool negated = condition & 1;

    switch (condition & ~1U) {
    case COND_EQ:
        return sim->z != negated;
    case COND_CS:
        return sim->c != negated;
    case COND_HI:
        return sim->l != negated;
    case COND_GT:
        return sim->n != negated;
    case COND_FS:
        return sim->f != negated;
    case COND_LO:
        return (sim->z | sim->l) == negated;
    case COND_LT:
        return (sim->z | sim->n) == negated;
    default:
        return true;
    }
}

/* A body is inlined into each of its handlers, where its further arguments are constants. */
#define BODY [[gnu::always_inline]] static inline void
#define HANDLER(name, body, ...)                                                                   \
    static void name(struct crsim *sim, struct op *op, int64_t budget)                             \
    {                                                                                              \
        body(sim, op, budget, __VA_ARGS__);                                                        \
    }

#endif
