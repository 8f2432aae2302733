/* SPDX-License-Identifier: BSD-2-Clause */
/* Branches, jumps and calls. */
#include "op.h"

static inline void take_branch(struct crsim *sim, struct op *op, int64_t budget)
{
    budget -= op->taken_cost;
    if (__builtin_expect(!op->target, 0))
        leave(sim, op, budget, LEAVE_LINK, op->instruction.target);
    else if (__builtin_expect(budget < 0, 0))
        leave(sim, op, budget, LEAVE_DONE, op->instruction.target);
    else
        op->target->execute(sim, op->target, budget);
}

BODY branch_if(struct crsim *sim, struct op *op, int64_t budget, enum condition condition)
{
    if (condition_holds(sim, condition))
        take_branch(sim, op, budget);
    else
        go_on(sim, op, budget);
}

BODY branch_on_register(struct crsim *sim, struct op *op, int64_t budget, unsigned size,
                        bool if_zero)
{
    if ((get_operand(sim, op->source, size) == 0) == if_zero)
        take_branch(sim, op, budget);
    else
        go_on(sim, op, budget);
}

static inline void link_back(struct crsim *sim, const struct op *op)
{
    uint32_t back = op->pc + op->instruction.length;
    uint32_t sp = get_pair(sim, SLOT_SP);

    /* Calls made from further down the stack have been left, as by a non-local goto. */
    while (last_call(sim) && last_call(sim)->sp < sp && !last_call(sim)->vector)
        sim->call_depth--;
    log_call(sim, (struct logged_call){ .from = op->pc, .back = back, .sp = sp });
    set_pair(sim, op->dest, back / 2);
}

static void branch_and_link(struct crsim *sim, struct op *op, int64_t budget)
{
    link_back(sim, op);
    take_branch(sim, op, budget);
}

static void jump_and_link(struct crsim *sim, struct op *op, int64_t budget)
{
    uint32_t target = get_pair(sim, op->source);
    link_back(sim, op);
    jump_to(sim, op, budget, target, JUMP_CALL);
}

BODY jump_if(struct crsim *sim, struct op *op, int64_t budget, bool always)
{
    if (always || condition_holds(sim, op->instruction.condition))
        jump_to(sim, op, budget, get_pair(sim, op->source),
                op->source == SLOT_RA ? JUMP_THROUGH_RA : JUMP_OTHER);
    else
        go_on(sim, op, budget);
}

void continue_elsewhere(struct crsim *sim, struct op *op, int64_t budget)
{
    take_branch(sim, op, budget);
}

void leave_for_system(struct crsim *sim, struct op *op, int64_t budget)
{
    leave(sim, op, budget, LEAVE_SYSTEM, op->pc);
}

/* clang-format off */
#define CONDITIONS(X) \
    X(EQ) X(NE) X(CS) X(CC) X(HI) X(LS) X(GT) X(LE) X(FS) X(FC) X(LO) X(HS) X(LT) X(GE) X(ALWAYS)
/* clang-format on */
#define DEFINE(name) HANDLER(branch_##name, branch_if, COND_##name)
#define ENTRY(name) [COND_##name] = branch_##name,

CONDITIONS(DEFINE)
HANDLER(branch_if_byte_zero, branch_on_register, 1, true)
HANDLER(branch_if_word_zero, branch_on_register, 2, true)
HANDLER(branch_unless_byte_zero, branch_on_register, 1, false)
HANDLER(branch_unless_word_zero, branch_on_register, 2, false)
HANDLER(jump_always, jump_if, true)
HANDLER(jump_conditionally, jump_if, false)

handler *flow_handler(const struct instruction *instruction)
{
    static handler *const branches[] = { CONDITIONS(ENTRY) };

    switch (instruction->opcode) {
    case OP_BCOND:
        return branches[instruction->condition];
    case OP_BEQ0:
        return instruction->size == 1 ? branch_if_byte_zero : branch_if_word_zero;
    case OP_BNE0:
        return instruction->size == 1 ? branch_unless_byte_zero : branch_unless_word_zero;
    case OP_BAL:
        return branch_and_link;
    case OP_JCOND:
        return instruction->condition == COND_ALWAYS ? jump_always : jump_conditionally;
    case OP_JAL:
        return jump_and_link;
    default:
        return nullptr;
    }
}
