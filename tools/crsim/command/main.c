/* SPDX-License-Identifier: BSD-2-Clause */
#include "command.h"

#include <err.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char exit_file[] = "exit.cod";

/* Manual 4.3.4.  Renaming replaces a link instead of following it, and lets runs share a folder. */
static void update_exit_file(const struct crsim *sim)
{
    char draft[32];

    if (sim->stop != CRSIM_EXITED) {
        unlink(exit_file); /* it would lie */
        return;
    }
    snprintf(draft, sizeof draft, ".%s.%d", exit_file, (int)getpid());

    FILE *file = fopen(draft, "wxe");
    if (file)
        fprintf(file, "%d\n", sim->exit_status);
    if (!file || fclose(file) != 0 || rename(draft, exit_file) != 0) {
        warn("%s (--no-exit-file turns it off)", exit_file);
        unlink(draft);
    }
}

static int report_stop(const struct crsim *sim)
{
    if (sim->stop == CRSIM_EXITED) {
        /* The host keeps eight bits, and a failure must not turn into success. */
        int status = sim->exit_status & 0xFF;
        return status == 0 && sim->exit_status != 0 ? EXIT_FAILURE : status;
    }

    struct source_map map = source_map_read(sim->firmware);
    warnx("%s: %s", sim->firmware->path, crsim_stop_message(sim));
    write_backtrace(stderr, sim, &map);
    source_map_free(&map);
    return sim->stop == CRSIM_CYCLE_LIMIT ? STATUS_CYCLE_LIMIT : STATUS_FAULT;
}

int main(int argc, char **argv)
{
    struct options options = parse_options(argc, argv);
    struct crsim *sim = set_up_machine(&options);
    struct reports reports;

    setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);
    /* Past the host's limit on file size, write gives the program EFBIG. */
    signal(SIGXFSZ, SIG_IGN);
    reports_begin(&reports, sim, &options);

    int pty = options.uses_pty ? open_uart_pty(sim) : -1;
    bool ran_to_end = true;
    bool interrupted = false;
    if (options.debugger)
        ran_to_end = run_under_debugger(sim, &options);
    else
        interrupted = run_interruptibly(sim, options.max_cycles);
    if (pty >= 0)
        drain_uart_pty(pty);
    if (!options.no_exit_file)
        update_exit_file(sim);

    int status = ran_to_end ? report_stop(sim) : EXIT_SUCCESS;
    if (!reports_finish(&reports))
        status = STATUS_OWN_FAILURE;
    crsim_close(sim);
    free_options(&options);
    if (interrupted)
        raise(SIGINT);
    return status;
}
