/* SPDX-License-Identifier: BSD-2-Clause */
/* The SC14441's interrupt unit.  A request stays pending until the program resets it. */
#include "devices.h"

#include "../../common/allocate.h"

enum { BASE = 0xFF5400, SIZE = 0x0C };
enum { RESET_PENDING = 0x02, INT0_PRIORITY = 0x04, SOURCE_COUNT = 15 };

struct sc14441_icu {
    struct crsim *sim;
    uint16_t pending;
    uint16_t priorities[4]; /* INT0_PRIORITY has the highest vectors */
    struct requests requests;
};

static unsigned priority_of(const struct sc14441_icu *icu, unsigned source)
{
    return icu->priorities[3 - source / 4] >> (4 * (source % 4)) & 7;
}

static void update(struct sc14441_icu *icu)
{
    unsigned enables = 0;

    for (unsigned source = 0; source < SOURCE_COUNT; source++)
        enables |= priority_of(icu, source) ? 1U << source : 0;
    icu->sim->input_interrupts = enables >> (SC14441_VECTOR_RECEIVE - FIRST_MASKABLE_VECTOR) & 1;
    requests_update(&icu->requests, icu->pending & enables, icu->sim);
    icu->sim->interrupt_unit.requesting = icu->requests.lines;
}

void sc14441_icu_request(struct sc14441_icu *icu, unsigned vector)
{
    icu->pending |= 1U << (vector - FIRST_MASKABLE_VECTOR);
    update(icu);
}

/* The chip's order is unknown.  Here the highest priority wins, and then the highest vector. */
static unsigned acknowledge(void *device, uint64_t *requested_cycle)
{
    const struct sc14441_icu *icu = device;
    unsigned best = (unsigned)__builtin_ctz(icu->requests.lines);

    for (unsigned source = best; source < SOURCE_COUNT; source++)
        if (icu->requests.lines >> source & 1 && priority_of(icu, source) >= priority_of(icu, best))
            best = source;
    *requested_cycle = icu->requests.since_cycle[best];
    return FIRST_MASKABLE_VECTOR + best;
}

static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    const struct sc14441_icu *icu = device;

    (void)size;
    return register_part(offset < INT0_PRIORITY ? icu->pending
                                                : icu->priorities[(offset - INT0_PRIORITY) / 2],
                         offset);
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    struct sc14441_icu *icu = device;
    uint16_t ones = register_merge(0, offset, size, value);

    if (offset < RESET_PENDING) {
        icu->pending |= ones & ((1U << SOURCE_COUNT) - 1);
    } else if (offset < INT0_PRIORITY) {
        icu->pending &= ~ones;
    } else {
        uint16_t *priorities = &icu->priorities[(offset - INT0_PRIORITY) / 2];
        *priorities = register_merge(*priorities, offset, size, value) & 0x7777;
    }
    update(icu);
}

static void reset(void *device)
{
    struct sc14441_icu *icu = device;
    *icu = (struct sc14441_icu){ .sim = icu->sim };
    update(icu);
}

struct sc14441_icu *attach_sc14441_icu(struct crsim *sim)
{
    struct sc14441_icu *icu = allocate(1, sizeof *icu);

    icu->sim = sim;
    sim->interrupt_unit = (struct interrupt_unit){ .acknowledge = acknowledge, .device = icu };
    io_add_range(sim, (struct io_range){ BASE, SIZE, read_register, write_register, reset, icu });
    return icu;
}
