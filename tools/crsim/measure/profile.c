/* SPDX-License-Identifier: BSD-2-Clause */
/* Cycles by instruction, and their report by function and by line. */
#include "measure.h"

#include "../../common/allocate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define COSTS_BYTES (CODE_SPACE_BYTES / 2 * sizeof(struct cost))

static void observe(void *context, const struct step *step)
{
    struct profile *profile = context;

    if (step->pc >= CODE_SPACE_BYTES)
        return;

    struct cost *cost = &profile->costs[step->pc / 2];
    if (cost->cycles == 0) {
        profile->addresses =
            grow_array(profile->addresses, profile->address_count, sizeof(uint32_t));
        profile->addresses[profile->address_count++] = step->pc;
    }
    cost->cycles += step->cycles;
    cost->instructions += step->instruction.length != 0;
}

struct profile *profile_attach(struct crsim *sim)
{
    struct profile *profile = allocate(1, sizeof *profile);

    profile->costs = allocate_sparse(COSTS_BYTES);
    add_observer(sim, (struct observer){ observe, profile });
    return profile;
}

static int compare_addresses(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void profile_finish(struct profile *profile)
{
    if (profile->addresses)
        qsort(profile->addresses, profile->address_count, sizeof(uint32_t), compare_addresses);
}

void profile_free(struct profile *profile)
{
    if (!profile)
        return;
    free_sparse(profile->costs, COSTS_BYTES);
    free(profile->addresses);
    free(profile);
}

/* A function, or a line of a file. */
struct entry {
    const char *name;
    unsigned line;
    uint64_t cycles;
    const struct function_figures *figures;
};

static int compare_places(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    return a->name == b->name ? (a->line > b->line) - (a->line < b->line)
                              : strcmp(a->name, b->name);
}

static int compare_costs(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;

    if (a->cycles != b->cycles)
        return a->cycles > b->cycles ? -1 : 1;
    return compare_places(left, right);
}

static void write_entries(FILE *out, struct entry *entries, size_t count, uint64_t total_cycles)
{
    qsort(entries, count, sizeof *entries, compare_costs);
    for (const struct entry *entry = entries; entry < entries + count && entry->cycles; entry++) {
        fprintf(out, "%12" PRIu64 " %6.2f%%", entry->cycles,
                100.0 * (double)entry->cycles / (double)total_cycles);
        if (!entry->figures)
            fprintf(out, "  %s:%u\n", entry->name, entry->line);
        else if (entry->figures->calls == 0)
            fprintf(out, " %12s %10s  %s\n", "-", "-", entry->name);
        else
            fprintf(out, " %12" PRIu64 " %10" PRIu64 "  %s\n", entry->figures->active_cycles,
                    entry->figures->calls, entry->name);
    }
    free(entries);
}

static void write_by_function(FILE *out, const struct call_tracker *tracker)
{
    const struct firmware *firmware = tracker->sim->firmware;
    struct entry *entries = allocate(firmware->function_count, sizeof *entries);

    for (size_t i = 0; i < firmware->function_count; i++)
        entries[i] = (struct entry){ .name = symbol_shown_name(&firmware->functions[i]),
                                     .cycles = tracker->figures[i].self.cycles,
                                     .figures = &tracker->figures[i] };
    fprintf(out, "%12s %7s %12s %10s  %s\n", "own cycles", "share", "with calls", "calls",
            "function");
    write_entries(out, entries, firmware->function_count, tracker->sim->cycles);
}

static void write_by_line(FILE *out, const struct profile *profile, const struct source_map *map,
                          uint64_t total_cycles)
{
    struct entry *entries = allocate(profile->address_count, sizeof *entries);
    size_t count = 0;

    for (size_t i = 0; i < profile->address_count; i++) {
        uint32_t address = profile->addresses[i];
        const struct source_row *row = source_row_at(map, address);
        if (row)
            entries[count++] =
                (struct entry){ row->file, row->line, profile->costs[address / 2].cycles, nullptr };
    }
    qsort(entries, count, sizeof *entries, compare_places);
    for (size_t i = 1; i < count; i++) {
        if (compare_places(&entries[i - 1], &entries[i]) == 0) {
            entries[i].cycles += entries[i - 1].cycles;
            entries[i - 1].cycles = 0;
        }
    }
    fprintf(out, "\n%12s %7s  %s\n", "own cycles", "share", "line");
    write_entries(out, entries, count, total_cycles);
}

void write_profile(FILE *out, const struct profile *profile, const struct call_tracker *tracker,
                   const struct source_map *map)
{
    write_by_function(out, tracker);
    write_by_line(out, profile, map, tracker->sim->cycles);
}
