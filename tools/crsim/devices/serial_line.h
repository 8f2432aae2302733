/* SPDX-License-Identifier: BSD-2-Clause */
/* The wire between a UART and the host, with the time that each character takes on it. */
#ifndef CRSIM_SERIAL_LINE_H
#define CRSIM_SERIAL_LINE_H

#include "devices.h"

/* A start bit, eight data bits and a stop bit. */
enum { BITS_PER_CHARACTER = 10 };

struct serial_line {
    struct crsim *sim;
    void *uart;
    void (*sent)(void *uart);
    void (*received)(void *uart, uint8_t byte);
    uint32_t character_cycles;
    bool has_reported_loss;
    struct event send_event, receive_event;
};

/* The first four members must be set. */
void serial_attach(struct serial_line *line);
void serial_reset(struct serial_line *line);
bool serial_is_sending(const struct serial_line *line);
void serial_send(struct serial_line *line, uint8_t byte);
/* Say whether the UART has room for a byte.  The host holds input back until it has, and each
   byte that arrives uses the room up. */
void serial_listen(struct serial_line *line, bool has_room);

#endif
