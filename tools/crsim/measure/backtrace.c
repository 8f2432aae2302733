/* SPDX-License-Identifier: BSD-2-Clause */
/* The backtrace comes from the core's log of calls, so it needs no frame information and survives
   a damaged stack. */
#include "measure.h"

#include <inttypes.h>

enum { MAX_SHOWN = 32 };

static void write_frame(FILE *out, const struct crsim *sim, const struct source_map *map,
                        unsigned number, uint32_t pc)
{
    const struct source_row *row = source_row_at(map, pc);

    fprintf(out, "  #%-2u %s", number, place_of(sim, pc).text);
    if (row)
        fprintf(out, " at %s:%u", row->file, row->line);
    fputc('\n', out);
}

static const struct logged_call *call_at(const struct crsim *sim, uint32_t depth)
{
    return &sim->calls[(depth - 1) % CALL_LOG_ENTRIES];
}

/* An unhandled exception is reported at its cause, so the default handler's frames are skipped. */
static uint32_t depth_of_stop(const struct crsim *sim)
{
    for (uint32_t depth = sim->call_depth; sim->stop == CRSIM_UNHANDLED && depth > sim->calls_lost;
         depth--)
        if (call_at(sim, depth)->vector && call_at(sim, depth)->from == sim->stop_pc)
            return depth - 1;
    /* A call to nowhere is reported at the call. */
    if (last_call(sim) && last_call(sim)->from == sim->stop_pc && sim->pc != sim->stop_pc)
        return sim->call_depth - 1;
    return sim->call_depth;
}

void write_backtrace(FILE *out, const struct crsim *sim, const struct source_map *map)
{
    uint32_t depth = depth_of_stop(sim);

    write_frame(out, sim, map, 0, sim->stop_pc);
    for (unsigned number = 1; depth > sim->calls_lost && number < MAX_SHOWN; depth--, number++) {
        const struct logged_call *call = call_at(sim, depth);
        if (call->vector)
            fprintf(out, "      <%s>\n", exception_name(call->vector).text);
        write_frame(out, sim, map, number, call->from);
    }
    if (depth)
        fprintf(out, "      and %" PRIu32 " more\n", depth);
}
