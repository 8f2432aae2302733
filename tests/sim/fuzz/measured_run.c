/* SPDX-License-Identifier: BSD-2-Clause */
#include "fuzz.h"

#include <stdlib.h>

void run_measured(struct crsim *sim, uint64_t max_cycles)
{
    const struct patterns all = { (const char *[]){ "*" }, 1 };
    FILE *out = fopen("/dev/null", "w");
    if (!out)
        abort();
    struct call_tracker *tracker = call_tracker_attach(sim);
    struct profile *profile = profile_attach(sim);
    struct source_map map = source_map_read(sim->firmware);
    struct latencies latencies;
    struct tracer tracer;

    latencies_attach(&latencies, sim);
    tracer_attach(&tracer, sim, out);
    crsim_run(sim, max_cycles);
    sim->observer_count = 0;
    call_tracker_finish(tracker);
    profile_finish(profile);
    write_backtrace(out, sim, &map);
    write_figures(out, sim, tracker, &all);
    write_functions(out, tracker, &all);
    write_latencies(out, &latencies);
    write_profile(out, profile, tracker, &map);
    write_callgrind(out, profile, tracker, &map);
    write_lcov(out, profile, sim->firmware, &map);
    source_map_free(&map);
    profile_free(profile);
    call_tracker_free(tracker);
    fclose(out);
}
