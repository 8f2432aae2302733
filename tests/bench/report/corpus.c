/* SPDX-License-Identifier: BSD-2-Clause */
/* Whole programs: speed at -O2 and size at -Os, beside the best that the peer can do. */
#include "allocate.h"
#include "options.h"
#include "plot.h"
#include "suites.h"
#include "table.h"
#include "trial.h"

#include <math.h>
#include <string.h>

enum measure { CYCLES, INSTRUCTIONS, CODE_BYTES, ROM_BYTES, COMPILE_MS, MEASURE_COUNT };

/* The first measure is the one that a level is judged by. */
static const struct level {
    const char *name, *headings;
    enum measure measures[MEASURE_COUNT];
} levels[] = {
    { "O2",
      "Program|Cycles|peer|ratio|Instructions|peer|ratio|Code bytes|peer|ratio|Compile "
      "ms|peer|ratio",
      { CYCLES, INSTRUCTIONS, CODE_BYTES, COMPILE_MS } },
    { "Os",
      "Program|Code bytes|peer|ratio|ROM bytes|peer|ratio|Cycles|peer|ratio|Compile ms|peer|ratio",
      { CODE_BYTES, ROM_BYTES, CYCLES, COMPILE_MS } },
};
enum { SHOWN_MEASURES = 4 };

/* The empty program comes first, then each half's programs. */
static struct {
    struct program *programs;
    struct bar *bars;
    size_t count;
} corpus;

struct geometric_mean {
    double log_sum, worst;
    unsigned count;
};

static void add_ratio(struct geometric_mean *mean, double ratio)
{
    mean->log_sum += log(ratio);
    mean->worst = fmax(mean->worst, ratio);
    mean->count++;
}

static const char *mean_text(const struct geometric_mean *mean)
{
    return mean->count ? text("%.3f", exp(mean->log_sum / mean->count)) : "";
}

static double measure(const struct trial *trial, const struct trial *all, enum measure measure)
{
    const struct size *empty = &all[trial->toolchain - toolchains].size;
    switch (measure) {
    case CYCLES:
        return (double)figures_of(trial, "main")->cycles;
    case INSTRUCTIONS:
        return (double)figures_of(trial, "main")->instructions;
    case CODE_BYTES:
        return (double)(trial->size.code_bytes - empty->code_bytes);
    case ROM_BYTES:
        return (double)(trial->size.rom_bytes - empty->rom_bytes);
    default:
        return trial->compile_seconds * 1000;
    }
}

static struct trial *best_peer(struct trial *row, const struct trial *all, enum measure by)
{
    struct trial *best = nullptr;
    for (size_t i = 1; i < TOOLCHAIN_COUNT; i++)
        if (!row[i].failure && !all[i].failure &&
            (!best || measure(&row[i], all, by) < measure(best, all, by)))
            best = &row[i];
    return best;
}

static void note_peer_failures(struct table *table, const struct trial *row)
{
    unsigned wrong = 0, unbuilt = 0, retried = 0;
    for (const struct trial *trial = row + 1; trial < row + TOOLCHAIN_COUNT; trial++) {
        wrong += trial->failure && trial->was_run;
        unbuilt += trial->failure && !trial->was_run && trial->folder;
        retried += trial->was_retried && trial->was_run;
    }
    if (wrong + unbuilt + retried == 0)
        return;
    add_cell(table, "%s", row->program->name);
    add_cell(table, "%s -%s", core_title(row->core), row->level);
    add_cell(table, "%u", wrong);
    add_cell(table, "%u", unbuilt);
    add_cell(table, "%u", retried);
}

static void show_hot_functions(const struct trial *trial)
{
    struct words disassemble = {}, profile = {};
    add_split(&disassemble, text(TOOLSET_BIN "crobjdump -d --no-show-raw-insn %s", trial->elf));
    run_command(disassemble, text("%s/disassembly.txt", trial->folder));
    const char *path = text("%s/profile.txt", trial->folder);
    add_split(&profile, text(TOOLSET_BIN "crsim --no-exit-file --profile %s %s", path, trial->elf));
    if (run_command(profile, text("%s.log", path)).status != 0)
        die("cannot profile: %s.log", path);

    printf("%s: assembly (*.s), disassembly.txt and profile.txt are in %s\n", trial->program->name,
           trial->folder);
    char *rest = read_text(path);
    for (unsigned i = 0; i <= options.hot_functions && rest; i++)
        printf("    %s\n", strsep(&rest, "\n"));
}

struct report {
    struct block details;
    struct table summary, peer_failures;
};

static void add_program(struct table *table, const struct level *level, struct trial *all,
                        size_t index, struct geometric_mean means[SHOWN_MEASURES])
{
    struct trial *ours = all + index * TOOLCHAIN_COUNT;
    struct trial *peer = best_peer(ours, all, level->measures[0]);
    if (options.document && peer && !ours->failure)
        time_compilers(ours, peer);
    add_cell(table, "%s%s", ours->program->name, ours->program->is_fetched ? " *" : "");
    for (size_t i = 0; i < SHOWN_MEASURES; i++) {
        double our_figure = ours->failure ? 0 : measure(ours, all, level->measures[i]);
        double peer_figure = peer ? measure(peer, all, level->measures[i]) : 0;
        add_cell(table, "%s", ours->failure ? "fails" : text("%.0f", our_figure));
        add_cell(table, "%s",
                 peer                   ? text("%.0f", peer_figure)
                 : options.without_peer ? ""
                                        : "fails");
        if (ours->failure || !peer) {
            add_blanks(table, 1);
            continue;
        }
        double ratio = our_figure / peer_figure;
        add_cell(table, "%.2f", ratio);
        add_ratio(&means[i], ratio);
        struct bar *bar = &corpus.bars[index];
        if (i == 0 && strcmp(ours->core, options.cores.at[0]) == 0)
            *(level->measures[0] == CYCLES ? &bar->cycles : &bar->code_bytes) = ratio;
    }
    if (options.hot_functions && !ours->failure)
        show_hot_functions(ours);
}

static void summarise(struct table *summary, const struct level *level, const char *core,
                      const char *half, const struct geometric_mean means[SHOWN_MEASURES])
{
    const char *cells[MEASURE_COUNT] = { "", "", "", "", "" };
    for (size_t i = 0; i < SHOWN_MEASURES; i++)
        cells[level->measures[i]] = mean_text(&means[i]);
    add_cell(summary, "-%s", level->name);
    add_cell(summary, "%s", core_title(core));
    add_cell(summary, "%s", half);
    add_cell(summary, "%u", means[0].count);
    for (size_t i = 0; i < MEASURE_COUNT; i++)
        add_cell(summary, "%s", cells[i]);
    add_cell(summary, "%.2f", means[0].worst);
}

static void report_setting(struct report *report, const struct level *level, const char *core)
{
    struct trial *all = run_trials(corpus.programs, corpus.count, core, level->name, true);
    struct table table = new_table(level->headings);
    struct geometric_mean whole[SHOWN_MEASURES] = {};
    for (size_t h = 0; h < options.halves.count; h++) {
        const char *half = options.halves.at[h];
        struct geometric_mean means[SHOWN_MEASURES] = {};
        for (size_t i = 1; i < corpus.count; i++) {
            if (corpus.bars[i].half != half)
                continue;
            add_program(&table, level, all, i, means);
            note_peer_failures(&report->peer_failures, all + i * TOOLCHAIN_COUNT);
        }
        if (means[0].count)
            summarise(&report->summary, level, core, half, means);
        for (size_t i = 0; i < SHOWN_MEASURES; i++) {
            whole[i].log_sum += means[i].log_sum;
            whole[i].count += means[i].count;
            whole[i].worst = fmax(whole[i].worst, means[i].worst);
        }
    }
    if (options.halves.count > 1 && whole[0].count)
        summarise(&report->summary, level, core, "all", whole);
    add_table(&report->details, text("%s at -%s", core_title(core), level->name), &table);
}

static void add_to_corpus(struct program program, const char *half)
{
    corpus.programs = grow_array(corpus.programs, corpus.count, sizeof *corpus.programs);
    corpus.bars = grow_array(corpus.bars, corpus.count, sizeof *corpus.bars);
    corpus.programs[corpus.count] = program;
    corpus.bars[corpus.count++] = (struct bar){ .name = program.name, .half = half };
}

static void find_programs(void)
{
    add_to_corpus(read_program(EMPTY_PROGRAM), nullptr);
    for (size_t h = 0; h < options.halves.count; h++) {
        struct words paths = find_files(text(BENCH_SOURCES "corpus/%s/*.c", options.halves.at[h]));
        for (size_t i = 0; i < paths.count; i++) {
            struct program program = read_program(paths.at[i]);
            add_word(&program.sources, BENCH_SOURCES "corpus/support/corpus.c");
            add_split(&program.flags, "-DNDEBUG -I" BENCH_SOURCES "corpus/support");
            program.headers = find_files(BENCH_SOURCES "corpus/support/*.h");
            add_words(&program.headers, find_files(BENCH_SOURCES "corpus/support/*/*.h"));
            if (is_wanted(program.name))
                add_to_corpus(program, options.halves.at[h]);
        }
    }
}

static void report_table(const char *name, const char *caption, const struct table *table)
{
    struct block block;
    open_block(&block, name);
    if (table->cells.count > table->columns)
        add_table(&block, caption, table);
    close_block(&block);
}

void report_corpus(void)
{
    find_programs();
    struct report report = {
        .summary = new_table("Level|Core|Half|Programs|Cycles|Instructions|Code bytes|ROM bytes|"
                             "Compile time|Worst program"),
        .peer_failures =
            new_table("Program|Setting|Runs wrongly|Does not build|Needs " PEER_RETRY_FLAG),
    };
    open_block(&report.details, "corpus");
    for (size_t l = 0; l < options.levels.count; l++)
        for (size_t c = 0; c < options.cores.count; c++)
            report_setting(&report, &levels[strcmp(options.levels.at[l], levels[0].name) != 0],
                           options.cores.at[c]);
    close_block(&report.details);
    report_table("peer-failures",
                 text("Where the peer fails, of its %d ways to build", TOOLCHAIN_COUNT - 1),
                 &report.peer_failures);
    report_table("corpus-summary", "crkit / peer, geometric means", &report.summary);

    if (options.document)
        write_plot(text("%.*s.svg", (int)(strrchr(options.document, '.') - options.document),
                        options.document),
                   core_title(options.cores.at[0]), corpus.bars + 1, corpus.count - 1);
}
