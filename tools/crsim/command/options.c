/* SPDX-License-Identifier: BSD-2-Clause */
#include "command.h"

#include "../../common/allocate.h"
#include "../../common/lines.h"

#include <err.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum option_code {
    OPTION_REPORT = 0x100, /* plus an enum report */
    OPTION_MAX_CYCLES = OPTION_REPORT + REPORT_COUNT,
    OPTION_NO_EXIT_FILE,
    OPTION_GDB,
    OPTION_ALLOW_DIR,
    OPTION_ENV,
    OPTION_ALL_ENV,
    OPTION_STATS,
    OPTION_FUNCTION,
    OPTION_LATENCY,
    OPTION_BOARD,
    OPTION_CORE,
    OPTION_BINARY,
    OPTION_IO_LOG,
    OPTION_IO_VALUE,
    OPTION_PTY,
    OPTION_TRAPS,
    OPTION_NEWLIB,
    OPTION_HELP,
    OPTION_VERSION
};

/* A row without a name is a heading. */
static const struct option_row {
    const char *name;
    const char *operand;
    int code;
    const char *help;
} rows[] = {
    { nullptr, nullptr, 0, "Running" },
    { "max-cycles", "N", OPTION_MAX_CYCLES, "stop after N model cycles" },
    { "no-exit-file", nullptr, OPTION_NO_EXIT_FILE, "do not write the status to exit.cod" },
    { "gdb", "WHERE", OPTION_GDB, "serve GDB on a loopback port, on fd:N, or on - (a pipe)" },
    { "allow-dir", "DIR", OPTION_ALLOW_DIR, "also let the program reach files under DIR" },
    { "env", "NAME[=VALUE]", OPTION_ENV, "let the program read an environment variable" },
    { "all-env", nullptr, OPTION_ALL_ENV, "let it read them all" },
    { nullptr, nullptr, 0, "Measuring (to standard error, as is a FILE of -)" },
    { "stats", nullptr, OPTION_STATS, "show cycles, instructions and stack use" },
    { "function", "PATTERN", OPTION_FUNCTION, "show calls, cycles and stack of functions" },
    { "figures", "FILE", OPTION_REPORT + REPORT_FIGURES, "write both, tab-separated, instead" },
    { "latency", nullptr, OPTION_LATENCY, "show each interrupt's latency" },
    { "profile", "FILE", OPTION_REPORT + REPORT_PROFILE, "write cycles by function and by line" },
    { "callgrind", "FILE", OPTION_REPORT + REPORT_CALLGRIND, "write them in callgrind format" },
    { "lcov", "FILE", OPTION_REPORT + REPORT_LCOV, "write line coverage in lcov format" },
    { "trace", "FILE", OPTION_REPORT + REPORT_TRACE, "write each instruction and its results" },
    { nullptr, nullptr, 0, "The machine" },
    { "board", "FILE", OPTION_BOARD, "take the board from an ELF file or a text record" },
    { "core", "NAME", OPTION_CORE, "cr16c or cr16cplus, in place of the board's" },
    { "binary", "ADDRESS", OPTION_BINARY, "PROGRAM is a raw image, to be put at ADDRESS" },
    { "io-log", "ADDRESS,BYTES", OPTION_IO_LOG, "add registers whose accesses are shown" },
    { "io-value", "ADDRESS,BYTES,VALUE", OPTION_IO_VALUE, "add a register with a fixed value" },
    { "pty", nullptr, OPTION_PTY, "connect the UART to a new pseudo-terminal" },
    { "traps", nullptr, OPTION_TRAPS, "raise UND, IAD and BPT instead of stopping" },
    { "newlib", nullptr, OPTION_NEWLIB, "serve newlib's requests (excp svc) and clear bss" },
    { nullptr, nullptr, 0, "Other" },
    { "help", nullptr, OPTION_HELP, "show this help" },
    { "version", nullptr, OPTION_VERSION, "show the version" },
};
enum { ROW_COUNT = sizeof rows / sizeof *rows };

static void show_help(void)
{
    enum { HELP_COLUMN = 24 };

    puts("Usage: crsim [OPTION]... PROGRAM [ARGUMENT]...\n"
         "Run a CR16C or CR16CPlus program: an ELF, Intel HEX or S-record file.");
    for (const struct option_row *row = rows; row < rows + ROW_COUNT; row++) {
        if (!row->name) {
            printf("\n%s:\n", row->help);
            continue;
        }

        int width = printf("  --%s%s%s", row->name, row->operand ? "=" : "",
                           row->operand ? row->operand : "");
        printf("%*s  %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", row->help);
    }
    puts("\nThe exit status is the program's, or 124 at the cycle limit, 125 if crsim itself\n"
         "fails, and 126 if the program faults.");
}

static uint64_t number_or_exit(const char *option, const char *text, uint64_t max)
{
    uint64_t value = 0;

    if (!parse_number(text, max, &value))
        errx(STATUS_OWN_FAILURE, "--%s: '%s' is not a number from 0 to %" PRIu64, option, text,
             max);
    return value;
}

static struct plain_registers parse_registers(const char *option, char *text, bool is_fixed)
{
    enum { MAX_BYTES = 1 << 24 };
    const char *base = strsep(&text, ",");
    const char *size = strsep(&text, ",");
    struct plain_registers result = { .is_fixed = is_fixed, .is_logged = !is_fixed };

    if (!size || is_fixed != (text != nullptr))
        errx(STATUS_OWN_FAILURE, "--%s takes ADDRESS,BYTES%s", option, is_fixed ? ",VALUE" : "");
    result.base = (uint32_t)number_or_exit(option, base, UINT32_MAX);
    result.size = (uint32_t)number_or_exit(option, size, is_fixed ? 4 : MAX_BYTES);
    if (result.size == 0 || result.size - 1 > UINT32_MAX - result.base)
        errx(STATUS_OWN_FAILURE, "--%s: the range is empty or ends beyond 4 GB", option);
    if (is_fixed)
        result.value = (uint32_t)number_or_exit(option, text, UINT32_MAX >> (32 - 8 * result.size));
    return result;
}

static void apply(struct options *options, const struct option *option, char *operand)
{
    switch (option->val) {
    case OPTION_MAX_CYCLES:
        options->max_cycles = number_or_exit(option->name, operand, UINT64_MAX);
        break;
    case OPTION_NO_EXIT_FILE:
        options->no_exit_file = true;
        break;
    case OPTION_GDB:
        options->debugger = operand;
        break;
    case OPTION_ALLOW_DIR:
        options->directories[options->directory_count++] = operand;
        break;
    case OPTION_ENV:
        options->variables[options->variable_count++] = operand;
        break;
    case OPTION_ALL_ENV:
        options->all_variables = true;
        break;
    case OPTION_STATS:
        options->shows_totals = true;
        break;
    case OPTION_FUNCTION:
        options->functions.texts[options->functions.count++] = operand;
        break;
    case OPTION_LATENCY:
        options->shows_latency = true;
        break;
    case OPTION_BOARD:
        options->board_path = operand;
        break;
    case OPTION_CORE:
        options->has_core = true;
        if (!core_from_name(operand, &options->core))
            errx(STATUS_OWN_FAILURE, "--core: '%s' is neither cr16c nor cr16cplus", operand);
        break;
    case OPTION_BINARY:
        options->is_binary = true;
        options->base = (uint32_t)number_or_exit(option->name, operand, UINT32_MAX);
        break;
    case OPTION_IO_LOG:
    case OPTION_IO_VALUE:
        options->registers[options->register_count++] =
            parse_registers(option->name, operand, option->val == OPTION_IO_VALUE);
        break;
    case OPTION_PTY:
        options->uses_pty = true;
        break;
    case OPTION_TRAPS:
        options->traps_faults = true;
        break;
    case OPTION_NEWLIB:
        options->newlib = true;
        break;
    case OPTION_HELP:
        show_help();
        exit(EXIT_SUCCESS);
    case OPTION_VERSION:
        puts("crsim (crkit) " CRKIT_VERSION);
        exit(EXIT_SUCCESS);
    default:
        options->report_paths[option->val - OPTION_REPORT] = operand;
        break;
    }
}

struct options parse_options(int argc, char **argv)
{
    struct option known[ROW_COUNT + 1] = {};
    struct options options = { .max_cycles = CRSIM_NO_LIMIT,
                               .directories = allocate((size_t)argc, sizeof(char *)),
                               .variables = allocate((size_t)argc, sizeof(char *)),
                               .registers = allocate((size_t)argc, sizeof *options.registers),
                               .functions.texts = allocate((size_t)argc, sizeof(char *)) };

    for (size_t i = 0, count = 0; i < ROW_COUNT; i++)
        if (rows[i].name)
            known[count++] =
                (struct option){ rows[i].name, rows[i].operand ? required_argument : no_argument,
                                 nullptr, rows[i].code };
    for (int index = 0, code = 0; (code = getopt_long(argc, argv, "+", known, &index)) != -1;) {
        if (code == '?')
            errx(STATUS_OWN_FAILURE, "--help lists the options");
        apply(&options, &known[index], optarg);
    }
    if (optind == argc)
        errx(STATUS_OWN_FAILURE, "no program to run; see --help");
    options.arguments = argv + optind;
    options.argument_count = (size_t)(argc - optind);
    return options;
}

void free_options(struct options *options)
{
    free(options->directories);
    free(options->variables);
    free(options->registers);
    free(options->functions.texts);
}
