/* SPDX-License-Identifier: BSD-2-Clause */
/* The ROM bytes of the small programs in sizes/. */
#include "allocate.h"
#include "options.h"
#include "suites.h"
#include "table.h"
#include "trial.h"

#include <string.h>

/* The least that a library needs, over its empty program if there is one; -1 if nothing works. */
static long least_bytes(const struct trial *trials, const struct trial *empty, enum library library)
{
    long least = -1;
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        if (toolchains[i].library != library || trials[i].failure || (empty && empty[i].failure))
            continue;
        long bytes = trials[i].size.rom_bytes - (empty ? empty[i].size.rom_bytes : 0);
        if (least < 0 || bytes < least)
            least = bytes;
    }
    return least;
}

static void report_core(struct block *block, const struct program *programs, size_t count,
                        const char *core)
{
    const struct trial *trials = run_trials(programs, count, core, "Os", true);
    struct table table = new_table("Program|Target|crkit|newlib|picolibc|Note");
    for (size_t i = 0; i < count; i++) {
        const struct trial *row = trials + i * TOOLCHAIN_COUNT, *empty = i ? trials : nullptr;
        long target = strcmp(core, "cr16c") == 0 ? target_for("sizes", programs[i].name) : 0;
        add_cell(&table, "%s", programs[i].name);
        add_cell(&table, "%s", target ? text("%ld", target) : "");
        for (enum library library = OURS; library <= PICOLIBC; library++) {
            long bytes = least_bytes(row, empty, library);
            add_cell(&table, "%s", bytes < 0 ? "" : text("%ld", bytes));
        }
        add_cell(&table, "%s",
                 target && least_bytes(row, empty, OURS) > target ? "misses the target" : "");
    }
    add_table(block, text("ROM bytes at -Os on %s, over the empty program's", core_title(core)),
              &table);
}

void report_sizes(void)
{
    const char *empty = EMPTY_PROGRAM;
    struct words paths = find_files(BENCH_SOURCES "sizes/*.c");
    struct program *programs = allocate(paths.count, sizeof *programs);
    size_t count = 0;
    programs[count++] = read_program(empty);
    for (size_t i = 0; i < paths.count; i++) {
        struct program program = read_program(paths.at[i]);
        if (strcmp(paths.at[i], empty) != 0 && is_wanted(program.name))
            programs[count++] = program;
    }

    struct block block;
    open_block(&block, "sizes");
    for (size_t i = 0; i < options.cores.count; i++)
        report_core(&block, programs, count, options.cores.at[i]);
    close_block(&block);
}
