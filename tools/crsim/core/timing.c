/* SPDX-License-Identifier: BSD-2-Clause */
#include "timing.h"

/* The bus widths, and the load/store unit that stalls CR16CPlus, are the manual's (5.2, 2.3.4).
   The other numbers are estimates from a three-stage pipeline: no vendor timing is known. */
static const struct timing timings[] = {
    [CORE_CR16C] = { .fetch_bytes = 2,
                     .bus_bytes = 2,
                     .taken_cycles = 2,
                     .multiply_cycles = 3,
                     .load_use_cycles = 0,
                     .exception_cycles = 2 },
    [CORE_CR16CPLUS] = { .fetch_bytes = 4,
                         .bus_bytes = 4,
                         .taken_cycles = 2,
                         .multiply_cycles = 3,
                         .load_use_cycles = 1,
                         .exception_cycles = 2 },
};

const struct timing *timing_of(enum core core)
{
    return &timings[core];
}

unsigned fetch_cycles(const struct timing *timing, unsigned length)
{
    return (length + timing->fetch_bytes - 1) / timing->fetch_bytes;
}

unsigned transfer_cycles(const struct timing *timing, uint32_t address, unsigned size)
{
    return (address % timing->bus_bytes + size + timing->bus_bytes - 1) / timing->bus_bytes;
}
