/* SPDX-License-Identifier: BSD-2-Clause */
/* Firmware seldom exits.  Ctrl-C ends its run in good order, so that the reports are written. */
#include "command.h"

#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;
static int wake_pipe[2];

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
    close(wake_pipe[1]);
}

bool run_interruptibly(struct crsim *sim, uint64_t max_cycles)
{
    enum { SLICE_CYCLES = 1 << 20 };
    /* A second Ctrl-C kills, in case the host holds the run up. */
    struct sigaction action = { .sa_handler = note_interrupt,
                                .sa_flags = SA_RESETHAND | SA_RESTART };
    struct sigaction inherited;

    if (pipe2(wake_pipe, O_CLOEXEC) != 0)
        err(STATUS_OWN_FAILURE, "cannot make a pipe");
    crsim_set_wake_descriptor(sim, wake_pipe[0]);
    sigaction(SIGINT, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, nullptr);
    do {
        uint64_t left = max_cycles - sim->cycles;
        if (crsim_run(sim, left < SLICE_CYCLES ? left : SLICE_CYCLES) != CRSIM_CYCLE_LIMIT)
            return false;
    } while (!interrupted && sim->cycles < max_cycles);
    if (interrupted)
        stop_run(sim, CRSIM_CYCLE_LIMIT, sim->pc, "interrupted");
    return interrupted;
}
