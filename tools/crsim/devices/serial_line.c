/* SPDX-License-Identifier: BSD-2-Clause */
#include "serial_line.h"

#include <err.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static void finish_sending(void *device)
{
    struct serial_line *line = device;
    line->sent(line->uart);
}

static void look_for_input(void *device)
{
    /* Asking the host takes longer than thousands of instructions. */
    enum { IDLE_CYCLES = 20000 };
    struct serial_line *line = device;
    struct crsim *sim = line->sim;
    struct pollfd input = { sim->uart_input, POLLIN, 0 };
    uint8_t byte = 0;

    if (poll(&input, 1, 0) <= 0) {
        line->receive_event.host_descriptor = input.fd;
        event_schedule(sim, &line->receive_event, sim->cycles + IDLE_CYCLES);
    } else if (read(input.fd, &byte, 1) == 1) {
        line->received(line->uart, byte);
    } else {
        sim->input_ended = true;
    }
}

void serial_attach(struct serial_line *line)
{
    event_add(line->sim, &line->send_event, finish_sending, line);
    event_add(line->sim, &line->receive_event, look_for_input, line);
}

void serial_reset(struct serial_line *line)
{
    event_schedule(line->sim, &line->send_event, NEVER);
    event_schedule(line->sim, &line->receive_event, NEVER);
}

bool serial_is_sending(const struct serial_line *line)
{
    return line->send_event.due_cycle != NEVER;
}

static void report_loss(struct serial_line *line, const char *cause)
{
    if (!line->has_reported_loss)
        warnx("the UART lost a byte at %s: %s", place_of(line->sim, line->sim->access_pc).text,
              cause);
    line->has_reported_loss = true;
}

void serial_send(struct serial_line *line, uint8_t byte)
{
    struct crsim *sim = line->sim;

    if (serial_is_sending(line)) {
        report_loss(line, "it was still sending the one before");
        return;
    }
    if (write(sim->uart_output, &byte, 1) != 1)
        report_loss(line, strerror(errno));
    event_schedule(sim, &line->send_event, sim->cycles + line->character_cycles);
}

void serial_listen(struct serial_line *line, bool has_room)
{
    struct crsim *sim = line->sim;

    if (!has_room) {
        event_schedule(sim, &line->receive_event, NEVER);
    } else if (line->receive_event.due_cycle == NEVER && !sim->input_ended) {
        line->receive_event.host_descriptor = -1;
        event_schedule(sim, &line->receive_event, device_cycle(sim) + line->character_cycles);
    }
}
