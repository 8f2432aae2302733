/* SPDX-License-Identifier: BSD-2-Clause */
/* The parts of the crsim command. */
#ifndef CRSIM_COMMAND_H
#define CRSIM_COMMAND_H

#include "../devices/devices.h"
#include "../measure/measure.h"

/* Any other status is the program's. */
enum { STATUS_CYCLE_LIMIT = 124, STATUS_OWN_FAILURE, STATUS_FAULT };

enum report {
    REPORT_FIGURES,
    REPORT_PROFILE,
    REPORT_CALLGRIND,
    REPORT_LCOV,
    REPORT_TRACE,
    REPORT_COUNT
};

struct options {
    char *const *arguments; /* the program, then its arguments */
    size_t argument_count;
    uint64_t max_cycles;
    bool is_binary;
    uint32_t base;
    const char *board_path;
    const char *debugger; /* the operand of --gdb */
    bool has_core;
    enum core core;
    bool newlib, traps_faults, no_exit_file, uses_pty, all_variables;
    bool shows_totals, shows_latency;
    const char **directories, **variables;
    size_t directory_count, variable_count;
    struct plain_registers *registers;
    size_t register_count;
    struct patterns functions;
    const char *report_paths[REPORT_COUNT];
};

/* These end the process with a message if they cannot go on. */
struct options parse_options(int argc, char **argv);
struct crsim *set_up_machine(const struct options *options);
void free_options(struct options *options);

/* Run the program as the debugger says.  False if it ended the run before the program did. */
bool run_under_debugger(struct crsim *sim, const struct options *options);

/* Run a fresh machine; true if SIGINT ended the run. */
bool run_interruptibly(struct crsim *sim, uint64_t max_cycles);

/* Connect the UART to a new pseudo-terminal and name it.  Returns the far end's descriptor. */
int open_uart_pty(struct crsim *sim);
/* Give a reader a moment to take the last output, which closing would discard. */
void drain_uart_pty(int far_end);

struct reports {
    const struct options *options;
    const struct crsim *sim;
    FILE *files[REPORT_COUNT];
    struct call_tracker *tracker;
    struct profile *profile;
    struct latencies latencies;
    struct tracer tracer;
};
void reports_begin(struct reports *reports, struct crsim *sim, const struct options *options);
/* False if one could not be written. */
bool reports_finish(struct reports *reports);

#endif
