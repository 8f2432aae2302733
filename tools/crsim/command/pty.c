/* SPDX-License-Identifier: BSD-2-Clause */
#include "command.h"

#include <err.h>
#include <poll.h>
#include <pty.h>
#include <termios.h>
#include <unistd.h>

int open_uart_pty(struct crsim *sim)
{
    struct termios modes = { .c_cflag = CREAD | CLOCAL };
    int near_end = -1;
    int far_end = -1;

    cfmakeraw(&modes);
    cfsetspeed(&modes, B115200);
    if (openpty(&near_end, &far_end, nullptr, &modes, nullptr) != 0)
        err(STATUS_OWN_FAILURE, "cannot make a pseudo-terminal");
    /* Holding the far end open lets terminal programs come and go. */
    warnx("the UART is on %s", ttyname(far_end));
    sim->uart_input = sim->uart_output = near_end;
    return far_end;
}

void drain_uart_pty(int far_end)
{
    enum { PAUSE_MS = 10, MAX_PAUSES = 200 };
    struct pollfd unread = { far_end, POLLIN, 0 };

    for (unsigned i = 0; i < MAX_PAUSES && poll(&unread, 1, 0) > 0; i++)
        poll(nullptr, 0, PAUSE_MS);
}
