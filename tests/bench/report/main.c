/* SPDX-License-Identifier: BSD-2-Clause */
/* The reporter behind `make bench`.  It runs at the top of the checkout. */
#include "lines.h"
#include "options.h"
#include "program.h"
#include "suites.h"
#include "table.h"
#include "trial.h"

#include <fnmatch.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: bench [OPTION]... [SUITE]...\n"
    "A suite is sizes, corpus, scale, or a name in tests/bench/workloads (default: all).\n"
    "  --core cr16c|cr16cplus   only this core\n"
    "  --level O2|Os            only this optimisation\n"
    "  --half tuning|held-out   only this half of the corpus\n"
    "  --only WILDCARD          only these programs and routines\n"
    "  --seed N                 other inputs for the workloads\n"
    "  --compiler PATH          this crcc\n"
    "  --flags 'OPTIONS'        more options for it\n"
    "  --hot N                  show each corpus program's N hottest functions; keep its assembly\n"
    "  --no-peer                measure crkit alone\n"
    "  --document FILE.md       also put the tables in this page, and the plot beside it\n"
    "  --jobs N                 how many commands to run at once\n"
    "The status is 1 if crkit fails to build or run a program, or does not scale linearly.\n";

struct options options = { .compiler = TOOLSET_BIN "crcc", .jobs = 1 };

bool is_wanted(const char *name)
{
    for (size_t i = 0; i < options.only.count; i++)
        if (fnmatch(options.only.at[i], name, 0) == 0)
            return true;
    return options.only.count == 0;
}

static void keep_choice(struct words *choices, const char *wanted)
{
    for (size_t i = 0; i < choices->count; i++) {
        if (strcmp(choices->at[i], wanted) == 0) {
            *choices = (struct words){ choices->at + i, 1 };
            return;
        }
    }
    die("'%s' is not one of the choices; see --help", wanted);
}

static unsigned positive_number(const char *word)
{
    uint64_t value;
    if (!parse_number(word, UINT32_MAX, &value) || value == 0)
        die("'%s' is not a positive 32-bit number", word);
    return (unsigned)value;
}

static void read_options(int argc, char **argv)
{
    static const struct option known[] = {
        { "core", 1, nullptr, 'c' },    { "level", 1, nullptr, 'l' },
        { "half", 1, nullptr, 'h' },    { "only", 1, nullptr, 'o' },
        { "seed", 1, nullptr, 's' },    { "compiler", 1, nullptr, 'C' },
        { "flags", 1, nullptr, 'f' },   { "hot", 1, nullptr, 'H' },
        { "no-peer", 0, nullptr, 'n' }, { "document", 1, nullptr, 'd' },
        { "jobs", 1, nullptr, 'j' },    { "help", 0, nullptr, 'u' },
        { nullptr, 0, nullptr, 0 },
    };
    add_split(&options.cores, "cr16c cr16cplus");
    add_split(&options.levels, "O2 Os");
    add_split(&options.halves, "tuning held-out");
    for (int option; (option = getopt_long(argc, argv, "", known, nullptr)) != -1;) {
        switch (option) {
        case 'c':
            keep_choice(&options.cores, optarg);
            break;
        case 'l':
            keep_choice(&options.levels, optarg);
            break;
        case 'h':
            keep_choice(&options.halves, optarg);
            break;
        case 'o':
            add_word(&options.only, optarg);
            break;
        case 's':
            options.seed = text("%u", positive_number(optarg));
            break;
        case 'C':
            options.compiler = optarg;
            break;
        case 'f':
            add_split(&options.flags, optarg);
            break;
        case 'H':
            options.hot_functions = positive_number(optarg);
            break;
        case 'n':
            options.without_peer = true;
            break;
        case 'd':
            options.document = optarg;
            break;
        case 'j':
            options.jobs = positive_number(optarg);
            break;
        case 'u':
            fputs(usage, stdout);
            exit(0);
        default:
            exit(2);
        }
    }
    if (options.document && fnmatch("*.md", options.document, 0) != 0)
        die("%s: the document's name must end in .md", options.document);
}

static void report(const char *suite)
{
    if (strcmp(suite, "sizes") == 0)
        report_sizes();
    else if (strcmp(suite, "corpus") == 0)
        report_corpus();
    else if (strcmp(suite, "scale") == 0)
        report_scale();
    else
        report_workload(text(BENCH_SOURCES "workloads/%s.c", suite));
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    for (int i = optind; i < argc; i++)
        report(argv[i]);
    if (optind == argc) {
        struct words workloads = find_files(BENCH_SOURCES "workloads/*.c");
        for (size_t i = 0; i < workloads.count; i++)
            report_workload(workloads.at[i]);
        report_sizes();
        report_corpus();
        report_scale();
    }
    save_document();
    return failure_count != 0;
}
