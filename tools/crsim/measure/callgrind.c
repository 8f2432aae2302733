/* SPDX-License-Identifier: BSD-2-Clause */
/* The profile in the format that KCachegrind and callgrind_annotate read. */
#include "measure.h"

#include <inttypes.h>

static const char unknown[] = "???";

struct position {
    const char *file;
    unsigned line;
};

static struct position position_of(const struct source_map *map, uint32_t address)
{
    const struct source_row *row = source_row_at(map, address);
    return row ? (struct position){ row->file, row->line } : (struct position){ unknown, 0 };
}

static void write_cost(FILE *out, uint32_t address, unsigned line, struct cost cost)
{
    fprintf(out, "0x%" PRIx32 " %u %" PRIu64 " %" PRIu64 "\n", address, line, cost.cycles,
            cost.instructions);
}

static void write_calls(FILE *out, const struct call_tracker *tracker, const struct source_map *map,
                        uint32_t address, unsigned line)
{
    for (uint32_t i = tracker->first_edge[address / 2]; i; i = tracker->edges[i].next) {
        const struct call_edge *edge = &tracker->edges[i];
        struct position callee = position_of(map, edge->callee->address);

        fprintf(out, "cfi=%s\ncfn=%s\ncalls=%" PRIu64 " 0x%" PRIx32 " %u\n", callee.file,
                symbol_shown_name(edge->callee), edge->calls, edge->callee->address, callee.line);
        write_cost(out, address, line, edge->inclusive);
    }
}

void write_callgrind(FILE *out, const struct profile *profile, const struct call_tracker *tracker,
                     const struct source_map *map)
{
    const struct crsim *sim = tracker->sim;
    const struct symbol *last_function = nullptr;
    const char *file = nullptr;

    fprintf(out,
            "# callgrind format\nversion: 1\ncreator: crsim\npositions: instr line\n"
            "events: Cycles Instructions\nsummary: %" PRIu64 " %" PRIu64 "\n",
            sim->cycles, sim->instructions);
    for (size_t i = 0; i < profile->address_count; i++) {
        uint32_t address = profile->addresses[i];
        const struct symbol *function = firmware_function_at(sim->firmware, address);
        struct position position = position_of(map, address);

        if (i == 0 || function != last_function) {
            file = function ? position_of(map, function->address).file : unknown;
            fprintf(out, "\nfl=%s\nfn=%s\n", file,
                    function ? symbol_shown_name(function) : unknown);
            last_function = function;
        }
        if (position.file != file)
            fprintf(out, "fi=%s\n", position.file);
        file = position.file;
        write_cost(out, address, position.line, profile->costs[address / 2]);
        write_calls(out, tracker, map, address, position.line);
    }
}
