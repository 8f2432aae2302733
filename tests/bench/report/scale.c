/* SPDX-License-Identifier: BSD-2-Clause */
/* Whether the tools' time and memory stay linear: a usual firmware, and one ten times its size. */
#include "options.h"
#include "suites.h"
#include "table.h"
#include "trial.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { USUAL_FILES = 200, FACTOR = 10 };
/* Beyond this, growth is not linear.  The excess over FACTOR allows for sorting and for caches. */
#define MOST_GROWTH 20.0

#define FOLDER BENCH_OUTPUT "scale/"

/* "%s" is the folder of one size. */
static const struct {
    const char *title, *command;
} steps[] = {
    { "crasm, one section", "crasm %s/section.s -o %s/section.o" },
    { "crar", "crar rcs %s/units.a @%s/objects" },
    { "crld, objects", "crld %s/main.o @%s/objects -lstart -lc -ld -o %s/objects.x" },
    { "crld, an archive", "crld %s/main.o %s/units.a -lstart -lc -ld -o %s/firmware.x" },
    { "crobjdump -d", "crobjdump -d %s/firmware.x" },
    { "crimage", "crimage %s/firmware.x -o %s/firmware.hex" },
    { "crstack", "crstack %s/firmware.x" },
    { "crsim", "crsim --no-exit-file %s/firmware.x" },
    { "crsim --profile", "crsim --no-exit-file --profile %s/profile.txt %s/firmware.x" },
    { "crsim --callgrind", "crsim --no-exit-file --callgrind %s/callgrind.out %s/firmware.x" },
    { "crsim --lcov", "crsim --no-exit-file --lcov %s/coverage.info %s/firmware.x" },
};
enum { STEP_COUNT = sizeof steps / sizeof *steps };

static char *replace(const char *original, const char *old, const char *new)
{
    GString *result = g_string_new(original);
    g_string_replace(result, old, new, 0);
    return g_string_free(result, FALSE);
}

struct cost {
    double cpu_seconds, peak_megabytes;
};

static double run_line(const char *line, const char *folder)
{
    struct words command = {};
    add_split(&command, replace(line, "%s", folder));
    struct outcome outcome = run_command(command, FOLDER "log");
    if (outcome.status != 0)
        die("'%s' fails in %s: " FOLDER "log", line, folder);
    return outcome.cpu_seconds;
}

static double run_tool(const char *line, const char *folder)
{
    return run_line(text(TOOLSET_BIN "%s", line), folder);
}

static void write_unit(const char *assembly, const char *folder, unsigned index, unsigned count)
{
    g_autofree char *self = replace(assembly, "SELF", text("%u", index));
    g_autofree char *near = replace(self, "NEAR", text("%u", (index + 1) % count));
    g_autofree char *far = replace(near, "FAR", text("%u", (index * 37 + 11) % count));
    write_text(text("%s/unit.s", folder), far);
    run_tool(text("crasm %%s/unit.s -o %%s/%u.o", index), folder);
}

/* As much code as `count` units have, with branches near the limit of each form, and padding. */
static void write_section(const char *folder, unsigned count)
{
    static const unsigned distances[] = { 1, 12, 13, 3200 };
    unsigned labels = count * 48;
    GString *lines = g_string_new("");
    for (unsigned i = 0; i < labels; i++)
        g_string_append_printf(
            lines, "l%u: loadw v, r0; beq l%u; bal (ra), f; movd $v, (r3,r2)%s\n", i,
            (i + distances[i % G_N_ELEMENTS(distances)]) % labels, i % 50 ? "" : "; .balign 4");
    write_text(text("%s/section.s", folder), lines->str);
}

/* Every unit computes the same value, which main checks. */
static const char *write_firmware(const char *assembly, unsigned count)
{
    const char *folder = text(FOLDER "%u", count);
    GString *objects = g_string_new(""), *declarations = g_string_new(""),
            *checks = g_string_new("");
    make_folders(folder);
    write_section(folder, count);
    for (unsigned i = 0; i < count; i++) {
        write_unit(assembly, folder, i, count);
        g_string_append_printf(objects, "%s/%u.o\n", folder, i);
        g_string_append_printf(declarations, "unsigned run_%u(void);\n", i);
        if (i)
            g_string_append_printf(checks, "    wrong |= run_%u() ^ first;\n", i);
    }
    write_text(text("%s/objects", folder), objects->str);
    write_text(text("%s/main.c", folder),
               text("%s\nint main(void)\n{\n    unsigned first = run_0(), wrong = 0;\n%s"
                    "    return wrong != 0;\n}\n",
                    declarations->str, checks->str));
    run_tool("crcc -c %s/main.c -o %s/main.o", folder);
    return folder;
}

static struct cost best_of_repeats(const char *command, const char *folder)
{
    /* A child of ours would be charged with our own memory; one of time(1) is not. */
    run_line(text("time -f %%M -o " FOLDER "kilobytes " TOOLSET_BIN "%s", command), folder);
    struct cost best = { INFINITY, strtod(read_text(FOLDER "kilobytes"), nullptr) / 1024 };
    for (int i = 0; i < TIMING_REPEATS; i++)
        best.cpu_seconds = fmin(best.cpu_seconds, run_tool(command, folder));
    return best;
}

void report_scale(void)
{
    make_folders(FOLDER);
    run_tool("crcc -O2 -g -S " BENCH_SOURCES "scale/unit.c -o %s/unit.s", FOLDER);
    const char *assembly = read_text(FOLDER "unit.s");
    const char *usual = write_firmware(assembly, USUAL_FILES);
    const char *large = write_firmware(assembly, FACTOR * USUAL_FILES);

    struct table table =
        new_table("Step|CPU ms|at ten times|growth|Peak MB|at ten times|growth|Note");
    for (size_t i = 0; i < STEP_COUNT; i++) {
        struct cost a = best_of_repeats(steps[i].command, usual);
        struct cost b = best_of_repeats(steps[i].command, large);
        double time = b.cpu_seconds / a.cpu_seconds, memory = b.peak_megabytes / a.peak_megabytes;
        bool is_linear = time <= MOST_GROWTH && memory <= MOST_GROWTH;
        add_cell(&table, "%s", steps[i].title);
        add_cell(&table, "%.0f", a.cpu_seconds * 1000);
        add_cell(&table, "%.0f", b.cpu_seconds * 1000);
        add_cell(&table, "%.1f", time);
        add_cell(&table, "%.0f", a.peak_megabytes);
        add_cell(&table, "%.0f", b.peak_megabytes);
        add_cell(&table, "%.1f", memory);
        add_cell(&table, "%s", is_linear ? "" : "not linear");
        failure_count += !is_linear;
    }
    struct block block;
    open_block(&block, "scale");
    add_table(&block,
              text("%d files with %ld bytes of code, and %d files with %ld", USUAL_FILES,
                   measure_size(text("%s/firmware.x", usual)).code_bytes, FACTOR * USUAL_FILES,
                   measure_size(text("%s/firmware.x", large)).code_bytes),
              &table);
    close_block(&block);
}
