/* SPDX-License-Identifier: BSD-2-Clause */
/* The rare instructions, which may change what the run loop has to do next. */
#include "operands.h"

#include "little_endian.h"

#include <inttypes.h>

static void retire(struct crsim *sim, const struct op *op)
{
    sim->cycles += fetch_cycles(sim->timing, op->instruction.length);
    sim->instructions++;
}

static void go_past(struct crsim *sim, const struct op *op)
{
    retire(sim, op);
    sim->pc = op->pc + op->instruction.length;
}

static void undefined(struct crsim *sim, const struct op *op)
{
    if (sim->traps_faults) {
        retire(sim, op);
        enter_exception(sim, VECTOR_UND);
        return;
    }
    sim->stop_address = op->pc;
    stop_run(sim, CRSIM_UNDEFINED, op->pc, "undefined instruction 0x%04" PRIx32,
             load_little(sim->bytes + op->pc, 2));
}

static void move_processor_register(struct crsim *sim, const struct op *op)
{
    const struct instruction *in = &op->instruction;
    unsigned number = in->opcode == OP_LPR ? in->dest : in->source;
    uint32_t value = get_operand(sim, op->source, in->size);

    if (number >= PROCESSOR_USP && sim->psr_modes & PSR_U) {
        retire(sim, op);
        enter_exception(sim, VECTOR_UND);
        return;
    }
    if (in->opcode == OP_SPR) {
        set_operand(sim, op->dest, in->size, get_processor_pair(sim, number));
    } else if (number == PROCESSOR_CFG && value & CFG_SR) {
        stop_run(sim, CRSIM_UNDEFINED, op->pc, "CFG.SR is set, which is not modelled,");
        return;
    } else if (in->size == 4) {
        set_processor_pair(sim, number, value);
    } else {
        /* Only jusr and retx enter user mode, and only an exception leaves it. */
        if (number == PROCESSOR_PSR)
            value = (value & ~PSR_U) | (sim->psr_modes & PSR_U);
        set_processor_register(sim, number, (uint16_t)value);
    }
    go_past(sim, op);
}

static void trap(struct crsim *sim, const struct op *op)
{
    unsigned vector = op->instruction.immediate;
    bool may_be_request = vector == VECTOR_BPT || (vector == VECTOR_SVC && sim->host.newlib);

    if (may_be_request && serve_request(sim)) {
        if (sim->stop == CRSIM_RUNNING)
            go_past(sim, op);
        else if (sim->stop != CRSIM_CYCLE_LIMIT) /* which leaves the request for later */
            retire(sim, op);
    } else if (vector == VECTOR_BPT && !sim->traps_faults) {
        stop_run(sim, CRSIM_BREAKPOINT, op->pc, "breakpoint (excp bpt, the BPT trap)");
    } else if (vector == VECTOR_NMI || !vector_name(vector)) {
        undefined(sim, op);
    } else {
        retire(sim, op);
        enter_exception(sim, vector);
    }
}

void execute_system_op(struct crsim *sim, const struct op *op)
{
    const struct instruction *in = &op->instruction;

    switch (in->opcode) {
    case OP_LPR:
    case OP_SPR:
        move_processor_register(sim, op);
        break;
    case OP_EXCP:
        trap(sim, op);
        break;
    case OP_RETX:
        retire(sim, op);
        return_from_exception(sim);
        break;
    case OP_JUSR:
        retire(sim, op);
        sim->cycles += sim->timing->taken_cycles;
        sim->pc = code_address(get_pair(sim, op->source));
        set_psr(sim, get_psr(sim) | PSR_U);
        break;
    case OP_DI:
        go_past(sim, op);
        if (sim->psr_modes & PSR_E)
            sim->di_cycle = sim->cycles;
        sim->psr_modes &= ~PSR_E;
        break;
    case OP_EI:
    case OP_EIWAIT:
    case OP_WAIT:
        sim->psr_modes |= in->opcode == OP_WAIT ? 0 : PSR_E;
        sim->waiting = in->opcode != OP_EI;
        go_past(sim, op);
        break;
    case OP_CINV:
        go_past(sim, op);
        break;
    case OP_LOADM:
    case OP_STORM:
        sim->stop_address = get_operand(sim, op->base_low, in->size);
        stop_run(sim, CRSIM_BAD_ACCESS, op->pc, "%s of the odd address 0x%06" PRIx32,
                 in->opcode == OP_LOADM ? "loadm" : "storm", sim->stop_address);
        break;
    default:
        undefined(sim, op);
        break;
    }
}
