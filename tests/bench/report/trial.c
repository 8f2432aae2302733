/* SPDX-License-Identifier: BSD-2-Clause */
#include "trial.h"

#include "allocate.h"
#include "commands.h"
#include "firmware.h"
#include "options.h"

#include <fcntl.h>
#include <gelf.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

const struct toolchain toolchains[TOOLCHAIN_COUNT] = {
    { OURS, false, false },    { NEWLIB, false, false },  { PICOLIBC, false, false },
    { NEWLIB, true, false },   { PICOLIBC, true, false }, { NEWLIB, false, true },
    { PICOLIBC, false, true }, { NEWLIB, true, true },    { PICOLIBC, true, true },
};

unsigned failure_count;
static const char *simulator_hash;

static void add_hashes(struct words *hashes, struct words paths)
{
    for (size_t i = 0; i < paths.count; i++)
        add_word(hashes, hash_file(paths.at[i]));
}

/* The peer's folder is named after all that its objects depend on, and outlives the checkout. */
static const char *choose_folder(const struct trial *trial)
{
    const struct program *program = trial->program;
    if (trial->toolchain->library == OURS)
        return text(BENCH_OUTPUT "%s-%s/%s", trial->core, trial->level, program->name);
    struct words inputs = compile_command(trial);
    add_word(&inputs, hash_file(PEER_LIBRARIES ".key"));
    add_hashes(&inputs, program->sources);
    add_hashes(&inputs, program->headers);
    return text("%s/crkit/bench/%s-%s", g_get_user_cache_dir(), program->name, hash_words(inputs));
}

/* Run a command that makes `output`.  The peer's outcome is recorded beside it, and reused. */
static struct outcome make(const struct trial *trial, struct words command, const char *output)
{
    const char *log = text("%s.log", output), *record = text("%s.outcome", output);
    if (trial->toolchain->library == OURS)
        return run_command(command, log);

    int lock = open(trial->folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX) != 0)
        die("%s: cannot lock", trial->folder);
    struct outcome outcome = {};
    if (access(record, F_OK) == 0) {
        char *rest;
        outcome.status = (int)strtol(read_text(record), &rest, 10);
        outcome.cpu_seconds = strtod(rest, nullptr);
    } else {
        outcome = run_command(command, log);
        write_text(record, text("%d %f\n", outcome.status, outcome.cpu_seconds));
    }
    /* Another thread's child may hold a copy of the descriptor for a moment. */
    flock(lock, LOCK_UN);
    close(lock);
    return outcome;
}

static bool compile(struct trial *trial, const char *source, const char *flags, const char *object)
{
    struct words command = compile_command(trial);
    add_split(&command, flags);
    add_word(&command, source);
    add_word(&command, "-o");
    add_word(&command, object);
    struct outcome outcome = make(trial, command, object);
    if (outcome.status == 0) {
        trial->compile_seconds += outcome.cpu_seconds;
        add_word(&trial->objects, object);
        add_word(&trial->compile_lines, text("%s %s", source, flags));
    }
    return outcome.status == 0;
}

static bool compile_all(struct trial *trial)
{
    for (size_t i = 0; i < trial->program->sources.count; i++) {
        const char *source = trial->program->sources.at[i], *file = basename(source);
        const char *stem = text("%s/%zu-%.*s", trial->folder, i, (int)strcspn(file, "."), file);
        if (compile(trial, source, "", text("%s.o", stem)))
            continue;
        trial->was_retried = trial->toolchain->library != OURS;
        if (!trial->was_retried ||
            !compile(trial, source, PEER_RETRY_FLAG, text("%s-retry.o", stem))) {
            trial->failure = text("does not compile: %s.o.log", stem);
            return false;
        }
    }
    return true;
}

static double seconds_to_compile(const struct trial *trial)
{
    double seconds = 0;
    for (size_t i = 0; i < trial->compile_lines.count; i++) {
        struct words command = compile_command(trial);
        add_split(&command, text("%s -o " BENCH_OUTPUT "timed.o", trial->compile_lines.at[i]));
        struct outcome outcome = run_command(command, BENCH_OUTPUT "timed.log");
        if (outcome.status != 0)
            die("%s no longer compiles: " BENCH_OUTPUT "timed.log", trial->program->name);
        seconds += outcome.cpu_seconds;
    }
    return seconds;
}

void time_compilers(struct trial *ours, struct trial *peer)
{
    ours->compile_seconds = peer->compile_seconds = INFINITY;
    for (int i = 0; i < TIMING_REPEATS; i++) {
        ours->compile_seconds = fmin(ours->compile_seconds, seconds_to_compile(ours));
        peer->compile_seconds = fmin(peer->compile_seconds, seconds_to_compile(peer));
    }
}

/* Returns whether `*elf` was made. */
static bool link_program(const struct trial *trial, const char *name, const char *flags,
                         const char **elf)
{
    struct words inputs = {};
    add_split(&inputs, flags);
    add_words(&inputs, trial->objects);
    if (trial->toolchain->library != OURS) {
        struct words no_inputs = {}, command = link_command(trial, no_inputs, flags);
        name = text("%s-%s", name, hash_words(command));
    }
    *elf = text("%s/%s.elf", trial->folder, name);
    return make(trial, link_command(trial, inputs, *elf), *elf).status == 0;
}

struct size measure_size(const char *path)
{
    struct error error;
    struct firmware *firmware = firmware_read(path, FORMAT_ELF, 0, &error);
    if (!firmware)
        die("%s", error.text);
    struct size size = {};
    for (Elf_Scn *section = nullptr; (section = elf_nextscn(firmware->elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || !(header.sh_flags & SHF_ALLOC) ||
            header.sh_type == SHT_NOBITS)
            continue;
        size.rom_bytes += (long)header.sh_size;
        if (header.sh_flags & SHF_EXECINSTR)
            size.code_bytes += (long)header.sh_size;
    }
    firmware_free(firmware);
    return size;
}

static void read_figures(struct trial *trial, const char *path)
{
    char *rest = read_text(path);
    for (const char *line; (line = strsep(&rest, "\n"));) {
        struct words words = {};
        add_split(&words, line);
        if (words.count < 7 || strcmp(words.at[0], "function") != 0)
            continue;
        uint64_t numbers[5];
        for (size_t i = 0; i < 5; i++)
            numbers[i] = strtoull(words.at[2 + i], nullptr, 10);
        trial->functions =
            grow_array(trial->functions, trial->function_count, sizeof *trial->functions);
        trial->functions[trial->function_count++] =
            (struct function_figures){ words.at[1], numbers[0], numbers[1],
                                       numbers[2],  numbers[3], numbers[4] };
    }
}

static void simulate(struct trial *trial)
{
    const char *figures = trial->toolchain->library == OURS
                              ? text("%s.figures", trial->elf)
                              : text("%s.%s", trial->elf, simulator_hash);
    int status = make(trial, simulate_command(trial, figures), figures).status;
    trial->was_run = true;
    if (status == 0)
        read_figures(trial, figures);
    if (!figures_of(trial, "main"))
        trial->failure = text("ends with status %d: %s.log", status, figures);
}

static void run_trial(void *element, void *unused)
{
    (void)unused;
    struct trial *trial = element;
    if (trial->failure)
        return;
    trial->folder = choose_folder(trial);
    make_folders(trial->folder);
    if (!compile_all(trial))
        return;
    if (!link_program(trial, trial->program->name, "", &trial->elf)) {
        trial->failure = text("does not link: %s.log", trial->elf);
        return;
    }
    trial->size = measure_size(trial->elf);
    simulate(trial);
}

struct trial *run_trials(const struct program *programs, size_t count, const char *core,
                         const char *level, bool with_peer)
{
    elf_version(EV_CURRENT);
    simulator_hash = hash_file(TOOLSET_BIN "crsim");
    struct trial *trials = allocate(count * TOOLCHAIN_COUNT, sizeof *trials);
    for (size_t i = 0; i < count * TOOLCHAIN_COUNT; i++) {
        trials[i] = (struct trial){ .program = &programs[i / TOOLCHAIN_COUNT],
                                    .toolchain = &toolchains[i % TOOLCHAIN_COUNT],
                                    .core = core,
                                    .level = level };
        if (trials[i].toolchain->library != OURS && (!with_peer || options.without_peer))
            trials[i].failure = "was not tried";
    }
    for_each_in_parallel(trials, count * TOOLCHAIN_COUNT, sizeof *trials, options.jobs, run_trial);

    for (size_t i = 0; i < count; i++) {
        const char *failure = trials[i * TOOLCHAIN_COUNT].failure;
        if (failure) {
            fprintf(stderr, "bench: %s (%s, -%s) %s\n", programs[i].name, core, level, failure);
            failure_count++;
        }
    }
    return trials;
}

const struct function_figures *figures_of(const struct trial *trial, const char *function)
{
    for (size_t i = 0; i < trial->function_count; i++)
        if (strcmp(trial->functions[i].name, function) == 0)
            return &trial->functions[i];
    return nullptr;
}

static long rom_bytes_without_main(const struct trial *trial, const char *name, const char *flags)
{
    const char *elf;
    /* The first main wins, and the workload's is dropped with all that only it needs. */
    flags = text(EMPTY_PROGRAM " -Wl,--allow-multiple-definition %s", flags);
    if (!link_program(trial, name, flags, &elf))
        die("%s does not link: %s.log", name, elf);
    return measure_size(elf).rom_bytes;
}

long rom_bytes_of(const struct trial *trial, const char *function)
{
    return rom_bytes_without_main(trial, function, text("-Wl,-u,_%s", function)) -
           rom_bytes_without_main(trial, text("%s-base", function), "");
}
