/* SPDX-License-Identifier: BSD-2-Clause */
/* An interrupt controller after National's, with 16 sources.  ISET and NMISET are our additions:
   they stand for the pins that a board would have. */
#include "devices.h"

#include "../../common/allocate.h"

enum { BASE = 0xFFFE00, SIZE = 0x1A };
enum {
    IVCT = 0x00,
    NMISTAT = 0x02,
    EXNMI = 0x04,
    ISTAT0 = 0x0A,
    IENAM0 = 0x0E,
    IECLR0 = 0x12,
    ISET0 = 0x16,
    NMISET = 0x18
};
enum { EXNMI_EN = 1, EXNMI_ENLCK = 4 };

struct national_icu {
    struct crsim *sim;
    uint16_t levels, edges, enables;
    uint8_t nmi_status, nmi_control;
    struct requests requests;
};

static void update(struct national_icu *icu)
{
    requests_update(&icu->requests, (icu->levels | icu->edges) & icu->enables, icu->sim);
    icu->sim->interrupt_unit.requesting = icu->requests.lines;
}

void national_icu_set_level(struct national_icu *icu, unsigned irq, bool level)
{
    icu->levels = (uint16_t)((icu->levels & ~(1U << irq)) | (unsigned)level << irq);
    update(icu);
}

static unsigned highest_irq(const struct national_icu *icu)
{
    return 31U - (unsigned)__builtin_clz(icu->requests.lines | 1U);
}

static unsigned acknowledge(void *device, uint64_t *requested_cycle)
{
    const struct national_icu *icu = device;
    *requested_cycle = icu->requests.since_cycle[highest_irq(icu)];
    return FIRST_MASKABLE_VECTOR + highest_irq(icu);
}

static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    struct national_icu *icu = device;
    uint16_t word = 0;

    (void)size;
    switch (offset & ~1U) {
    case IVCT:
        word = (uint16_t)(FIRST_MASKABLE_VECTOR + highest_irq(icu));
        break;
    case NMISTAT:
        word = icu->nmi_status;
        icu->nmi_status = 0;
        break;
    case EXNMI:
        word = icu->nmi_control;
        break;
    case ISTAT0:
        word = icu->levels | icu->edges;
        break;
    case IENAM0:
        word = icu->enables;
        break;
    default:
        break;
    }
    return register_part(word, offset);
}

static void pulse_nmi_pin(struct national_icu *icu)
{
    if (!icu->nmi_control)
        return;
    icu->nmi_control &= ~EXNMI_EN;
    icu->nmi_status = 1;
    icu->sim->nmi_requested = true;
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    struct national_icu *icu = device;
    uint16_t ones = register_merge(0, offset, size, value);

    if (offset == EXNMI)
        icu->nmi_control = (icu->nmi_control & EXNMI_ENLCK) | (value & (EXNMI_EN | EXNMI_ENLCK));
    else if (offset == NMISET && value & 1)
        pulse_nmi_pin(icu);
    else if ((offset & ~1U) == IENAM0)
        icu->enables = register_merge(icu->enables, offset, size, value);
    else if ((offset & ~1U) == IECLR0)
        icu->edges &= ~ones;
    else if ((offset & ~1U) == ISET0)
        icu->edges |= ones;
    update(icu);
}

static void reset(void *device)
{
    struct national_icu *icu = device;
    *icu = (struct national_icu){ .sim = icu->sim };
    update(icu);
}

struct national_icu *attach_national_icu(struct crsim *sim)
{
    struct national_icu *icu = allocate(1, sizeof *icu);

    icu->sim = sim;
    sim->interrupt_unit = (struct interrupt_unit){ .acknowledge = acknowledge, .device = icu };
    io_add_range(sim, (struct io_range){ BASE, SIZE, read_register, write_register, reset, icu });
    return icu;
}
