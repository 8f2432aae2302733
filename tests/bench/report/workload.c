/* SPDX-License-Identifier: BSD-2-Clause */
/* Library routines: cycles, bytes and stack of each op_* function of a workload. */
#include "allocate.h"
#include "options.h"
#include "suites.h"
#include "table.h"
#include "trial.h"

#include <inttypes.h>
#include <string.h>

enum { FAST, SMALL, PEER, SIDE_COUNT };

struct row {
    const char *function;
    const struct trial *trials[SIDE_COUNT]; /* null where there is no figure */
    long rom_bytes[SIDE_COUNT];
};

/* The op_* functions that the first working trial called, in the order of their addresses. */
static struct words find_routines(const struct trial *trials)
{
    struct words names = {};
    const struct trial *trial = trials;
    while (trial->failure && trial < trials + TOOLCHAIN_COUNT - 1)
        trial++;
    for (size_t i = 0; i < trial->function_count; i++) {
        const char *name = trial->functions[i].name;
        if (strncmp(name, "op_", strlen("op_")) == 0 && is_wanted(name + strlen("op_")))
            add_word(&names, name);
    }
    return names;
}

static double mean_cycles(const struct trial *trial, const char *function)
{
    const struct function_figures *figures = figures_of(trial, function);
    return (double)figures->cycles / (double)figures->calls;
}

static const struct trial *fastest(const struct trial *trials, size_t count, const char *function)
{
    const struct trial *best = nullptr;
    for (const struct trial *trial = trials; trials && trial < trials + count; trial++)
        if (!trial->failure && figures_of(trial, function) &&
            (!best || mean_cycles(trial, function) < mean_cycles(best, function)))
            best = trial;
    return best;
}

static void measure_bytes(void *element, void *unused)
{
    (void)unused;
    struct row *row = element;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (row->trials[side])
            row->rom_bytes[side] = rom_bytes_of(row->trials[side], row->function);
}

static const char *judge(const struct row *row, unsigned target)
{
    double cycles[SIDE_COUNT] = {};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (row->trials[side])
            cycles[side] = mean_cycles(row->trials[side], row->function);
    if (cycles[PEER] > 0 && cycles[FAST] > cycles[PEER])
        return "slower than the peer";
    if (target && cycles[FAST] > target * (options.seed ? 1.05 : 1))
        return "misses the target";
    if (target && cycles[PEER] > 0 && cycles[SMALL] > cycles[PEER])
        return "-Os is slower than the peer";
    return "";
}

static void add_row(struct table *table, const struct row *row, unsigned target)
{
    add_cell(table, "%s", row->function + strlen("op_"));
    add_cell(table, "%s", target ? text("%u", target) : "");
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct trial *trial = row->trials[side];
        if (!trial) {
            add_blanks(table, 4);
            continue;
        }
        const struct function_figures *figures = figures_of(trial, row->function);
        add_cell(table, "%.1f", mean_cycles(trial, row->function));
        add_cell(table, "%" PRIu64, figures->worst_cycles);
        add_cell(table, "%ld", row->rom_bytes[side]);
        add_cell(table, "%" PRIu64, figures->stack_bytes);
    }
    const struct trial *peer = row->trials[PEER];
    add_cell(table, "%s", !peer ? "" : peer->toolchain->library == NEWLIB ? "newlib" : "picolibc");
    add_cell(table, "%s", judge(row, target));
}

static void report_core(struct block *block, const struct program *program, const char *core)
{
    const struct trial *fast = nullptr, *small = nullptr;
    for (size_t i = 0; i < options.levels.count; i++) {
        if (strcmp(options.levels.at[i], "O2") == 0)
            fast = run_trials(program, 1, core, "O2", true);
        else
            small = run_trials(program, 1, core, "Os", false);
    }

    if (!fast && !small)
        return;
    struct words routines = find_routines(fast ? fast : small);
    struct row *rows = allocate(routines.count, sizeof *rows);
    for (size_t i = 0; i < routines.count; i++) {
        const char *name = routines.at[i];
        rows[i].function = name;
        rows[i].trials[FAST] = fastest(fast, 1, name);
        rows[i].trials[SMALL] = fastest(small, 1, name);
        rows[i].trials[PEER] = fastest(fast ? fast + 1 : nullptr, TOOLCHAIN_COUNT - 1, name);
    }
    for_each_in_parallel(rows, routines.count, sizeof *rows, options.jobs, measure_bytes);

    struct table table = new_table("Routine|Target|-O2|worst|bytes|stack|-Os|worst|bytes|stack|"
                                   "Peer|worst|bytes|stack|with|Note");
    bool has_targets = strcmp(core, "cr16c") == 0;
    for (const struct row *row = rows; row < rows + routines.count; row++)
        if (row->trials[FAST] || row->trials[SMALL] || row->trials[PEER])
            add_row(&table, row,
                    has_targets ? target_for(program->name, row->function + strlen("op_")) : 0);
    add_table(block,
              text("workloads/%s.c on %s: mean model cycles", program->name, core_title(core)),
              &table);
}

void report_workload(const char *path)
{
    struct program program = read_program(path);
    add_word(&program.flags, "-fno-builtin");
    if (options.seed)
        add_word(&program.flags, text("-DSEED=%sul", options.seed));

    struct block block;
    open_block(&block, program.name);
    for (size_t i = 0; i < options.cores.count; i++)
        report_core(&block, &program, options.cores.at[i]);
    close_block(&block);
}
