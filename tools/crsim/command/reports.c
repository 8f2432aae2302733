/* SPDX-License-Identifier: BSD-2-Clause */
/* Attaches the observers that the options call for, and writes what they found. */
#include "command.h"

#include <err.h>
#include <string.h>
#include <sys/stat.h>

static void check_patterns(const struct patterns *patterns, const struct firmware *firmware)
{
    for (size_t i = 0; i < patterns->count; i++) {
        const struct patterns one = { &patterns->texts[i], 1 };
        bool found = false;
        for (size_t j = 0; j < firmware->function_count && !found; j++)
            found = patterns_match(&one, &firmware->functions[j]);
        if (!found)
            errx(STATUS_OWN_FAILURE, "%s: no function matches '%s'", firmware->path, one.texts[0]);
    }
}

static FILE *open_report(const char *path, const char *program_path)
{
    struct stat report;
    struct stat program;

    if (strcmp(path, "-") == 0)
        return stderr;
    if (stat(path, &report) == 0 && stat(program_path, &program) == 0 &&
        report.st_dev == program.st_dev && report.st_ino == program.st_ino)
        errx(STATUS_OWN_FAILURE, "%s: is the program, and would be overwritten", path);

    FILE *file = fopen(path, "we");
    if (!file)
        err(STATUS_OWN_FAILURE, "%s", path);
    return file;
}

void reports_begin(struct reports *reports, struct crsim *sim, const struct options *options)
{
    FILE **files = reports->files;

    *reports = (struct reports){ .options = options, .sim = sim };
    check_patterns(&options->functions, sim->firmware);
    /* Opened now, before the program has had a chance to move links about. */
    for (size_t i = 0; i < REPORT_COUNT; i++)
        if (options->report_paths[i])
            files[i] = open_report(options->report_paths[i], sim->firmware->path);
    if (options->functions.count || files[REPORT_PROFILE] || files[REPORT_CALLGRIND])
        reports->tracker = call_tracker_attach(sim);
    if (files[REPORT_PROFILE] || files[REPORT_CALLGRIND] || files[REPORT_LCOV])
        reports->profile = profile_attach(sim);
    if (options->shows_latency)
        latencies_attach(&reports->latencies, sim);
    if (files[REPORT_TRACE])
        tracer_attach(&reports->tracer, sim, files[REPORT_TRACE]);
}

static void write_profiles(const struct reports *reports)
{
    const struct firmware *firmware = reports->sim->firmware;
    FILE *const *files = reports->files;
    struct source_map map = source_map_read(firmware);

    if (map.row_count == 0)
        warnx("%s: has no line information; compile with -g", firmware->path);
    profile_finish(reports->profile);
    if (files[REPORT_PROFILE])
        write_profile(files[REPORT_PROFILE], reports->profile, reports->tracker, &map);
    if (files[REPORT_CALLGRIND])
        write_callgrind(files[REPORT_CALLGRIND], reports->profile, reports->tracker, &map);
    if (files[REPORT_LCOV])
        write_lcov(files[REPORT_LCOV], reports->profile, firmware, &map);
    source_map_free(&map);
}

static bool close_report(FILE *file, const char *path)
{
    struct stat status;
    bool failed = ferror(file);

    if (fclose(file) == 0 && !failed)
        return true;
    warn("%s", path);
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        remove(path);
    return false;
}

bool reports_finish(struct reports *reports)
{
    const struct options *options = reports->options;
    FILE *const *files = reports->files;
    bool written = true;

    if (reports->tracker)
        call_tracker_finish(reports->tracker);
    if (files[REPORT_FIGURES])
        write_figures(files[REPORT_FIGURES], reports->sim, reports->tracker, &options->functions);
    else if (options->functions.count)
        write_functions(stderr, reports->tracker, &options->functions);
    if (options->shows_latency)
        write_latencies(stderr, &reports->latencies);
    if (options->shows_totals)
        write_totals(stderr, reports->sim);
    if (reports->profile)
        write_profiles(reports);
    for (size_t i = 0; i < REPORT_COUNT; i++)
        if (files[i] && files[i] != stderr)
            written &= close_report(files[i], options->report_paths[i]);
    call_tracker_free(reports->tracker);
    profile_free(reports->profile);
    return written;
}
