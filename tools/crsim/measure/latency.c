/* SPDX-License-Identifier: BSD-2-Clause */
#include "measure.h"

#include <inttypes.h>

static void observe(void *context, const struct step *step)
{
    struct latencies *latencies = context;

    if (step->requested_cycle == NEVER || !step->vector)
        return;

    uint64_t cycles = latencies->sim->cycles - step->requested_cycle;
    latencies->vectors[step->vector].count++;
    latencies->vectors[step->vector].total_cycles += cycles;
    if (cycles > latencies->vectors[step->vector].worst_cycles)
        latencies->vectors[step->vector].worst_cycles = cycles;
}

void latencies_attach(struct latencies *latencies, struct crsim *sim)
{
    *latencies = (struct latencies){ .sim = sim };
    add_observer(sim, (struct observer){ observe, latencies });
}

void write_latencies(FILE *out, const struct latencies *latencies)
{
    fprintf(out, "%6s %10s %12s %13s\n", "vector", "taken", "mean latency", "worst latency");
    for (unsigned vector = 0; vector < LATENCY_VECTORS; vector++) {
        uint64_t count = latencies->vectors[vector].count;
        if (count)
            fprintf(out, "%6u %10" PRIu64 " %12.1f %13" PRIu64 "\n", vector, count,
                    (double)latencies->vectors[vector].total_cycles / (double)count,
                    latencies->vectors[vector].worst_cycles);
    }
}
