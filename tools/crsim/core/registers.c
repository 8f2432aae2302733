/* SPDX-License-Identifier: BSD-2-Clause */
#include "machine.h"

uint16_t get_psr(const struct crsim *sim)
{
    return sim->psr_modes | sim->c * PSR_C | sim->l * PSR_L | sim->f * PSR_F | sim->z * PSR_Z |
           sim->n * PSR_N;
}

void set_psr(struct crsim *sim, uint16_t value)
{
    if ((value ^ sim->psr_modes) & PSR_U) {
        uint32_t sp = get_pair(sim, SLOT_SP);
        set_pair(sim, SLOT_SP, sim->other_sp);
        sim->other_sp = sp;
    }
    sim->psr_modes = value & (PSR_T | PSR_U | PSR_E | PSR_P | PSR_I);
    sim->c = value & PSR_C;
    sim->l = value & PSR_L;
    sim->f = value & PSR_F;
    sim->z = value & PSR_Z;
    sim->n = value & PSR_N;
}

uint16_t get_processor_register(const struct crsim *sim, unsigned number)
{
    if (number == PROCESSOR_PSR)
        return get_psr(sim);
    if (number < PROCESSOR_USP)
        return sim->processor_registers[number];

    uint32_t usp = sim->psr_modes & PSR_U ? get_pair(sim, SLOT_SP) : sim->other_sp;
    return (uint16_t)(number == PROCESSOR_USP ? usp : usp >> 16);
}

void set_processor_register(struct crsim *sim, unsigned number, uint16_t value)
{
    if (number == PROCESSOR_PSR)
        set_psr(sim, value);
    else if (number < PROCESSOR_INTBASE)
        sim->processor_registers[number] = value;
    else if (number < PROCESSOR_USP)
        sim->processor_registers[number] = value & (number % 2 ? 0xFF : 0xFFFE); /* 24 bits, even */
    else if (sim->psr_modes & PSR_U)
        sim->slots[SLOT_SP + number % 2] = value;
    else if (number == PROCESSOR_USP)
        sim->other_sp = (sim->other_sp & 0xFFFF0000) | value;
    else
        sim->other_sp = (sim->other_sp & 0xFFFF) | (uint32_t)value << 16;
}

static bool has_high_half(unsigned number)
{
    return number % 2 == 0 && number != 0 && number != PROCESSOR_CFG;
}

uint32_t get_processor_pair(const struct crsim *sim, unsigned number)
{
    uint32_t high = has_high_half(number) ? get_processor_register(sim, number + 1) : 0;
    return high << 16 | get_processor_register(sim, number);
}

void set_processor_pair(struct crsim *sim, unsigned number, uint32_t value)
{
    set_processor_register(sim, number, (uint16_t)value);
    if (has_high_half(number))
        set_processor_register(sim, number + 1, (uint16_t)(value >> 16));
}

static const uint8_t processor_numbers[CRSIM_REGISTER_COUNT] = {
    [CRSIM_PSR] = PROCESSOR_PSR,         [CRSIM_ISP] = PROCESSOR_ISP, [CRSIM_USP] = PROCESSOR_USP,
    [CRSIM_INTBASE] = PROCESSOR_INTBASE, [CRSIM_CFG] = PROCESSOR_CFG,
};

uint32_t crsim_register(const struct crsim *sim, unsigned number)
{
    if (number < GPR_R12)
        return sim->slots[number];
    if (number <= CRSIM_SP)
        return crsim_pair(sim, number);
    return number == CRSIM_PC ? sim->pc : get_processor_pair(sim, processor_numbers[number]);
}

void crsim_set_register(struct crsim *sim, unsigned number, uint32_t value)
{
    if (number < GPR_R12) {
        sim->slots[number] = value & 0xFFFF;
    } else if (number <= CRSIM_SP) {
        crsim_set_pair(sim, number, value);
    } else if (number == CRSIM_PC) {
        sim->waiting &= value == sim->pc;
        sim->jumped_from = sim->pc = value;
        sim->just_popped = 0;
    } else {
        set_processor_pair(sim, processor_numbers[number], value);
    }
}

uint32_t crsim_pair(const struct crsim *sim, unsigned low)
{
    return get_pair(sim, slot_of(low));
}

void crsim_set_pair(struct crsim *sim, unsigned low, uint32_t value)
{
    set_pair(sim, slot_of(low), value);
}

const char *crsim_register_name(unsigned number)
{
    static const char *const names[CRSIM_REGISTER_COUNT] = {
        "r0",  "r1",  "r2",  "r3", "r4", "r5", "r6",  "r7",  "r8",  "r9",      "r10",
        "r11", "r12", "r13", "ra", "sp", "pc", "psr", "isp", "usp", "intbase", "cfg"
    };
    return names[number];
}
