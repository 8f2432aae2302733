/* SPDX-License-Identifier: BSD-2-Clause */
/* --gdb: the connection to the debugger. */
#include "command.h"

#include "../../common/lines.h"
#include "../gdb/gdb.h"

#include <arpa/inet.h>
#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* The debugger can read and write whatever the program can, so only this machine may connect. */
static int accept_on_loopback(uint16_t port)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_port = htons(port),
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int on = 1;

    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        err(STATUS_OWN_FAILURE, "--gdb: cannot listen on port %u", port);
    warnx("waiting for GDB on 127.0.0.1:%u", ntohs(address.sin_port));

    int connection = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
    if (connection < 0)
        err(STATUS_OWN_FAILURE, "--gdb");
    close(listener);
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return connection;
}

/* Take over standard input and output.  The program then reads nothing, and writes to stderr. */
static void take_standard_streams(int *input, int *output)
{
    *input = dup(STDIN_FILENO);
    *output = dup(STDOUT_FILENO);
    if (*input < 0 || *output < 0 || !freopen("/dev/null", "r", stdin) ||
        dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        err(STATUS_OWN_FAILURE, "--gdb");
}

bool run_under_debugger(struct crsim *sim, const struct options *options)
{
    const char *where = options->debugger;
    uint64_t number = 0;
    int input = -1;
    int output = -1;

    if (strcmp(where, "-") == 0)
        take_standard_streams(&input, &output);
    else if (strncmp(where, "fd:", 3) == 0 && parse_number(where + 3, INT_MAX, &number) &&
             fcntl((int)number, F_GETFD) >= 0)
        input = output = (int)number;
    else if (parse_number(where, UINT16_MAX, &number))
        input = output = accept_on_loopback((uint16_t)number);
    else
        errx(STATUS_OWN_FAILURE, "--gdb: '%s' is not -, a port, or fd: and an open descriptor",
             where);

    /* A debugger that goes away ends the session, and the reports are still written. */
    signal(SIGPIPE, SIG_IGN);
    enum gdb_ending ending = gdb_serve(sim, input, output, options->max_cycles);
    uint64_t used = crsim_cycles(sim);
    if (ending == GDB_DETACHED)
        crsim_run(sim, used < options->max_cycles ? options->max_cycles - used : 0);
    return ending != GDB_KILLED;
}
