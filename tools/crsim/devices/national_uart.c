/* SPDX-License-Identifier: BSD-2-Clause */
/* A UART after National's.  The framing registers keep their values but change nothing. */
#include "serial_line.h"

#include "../../common/allocate.h"

#include <string.h>

enum { BASE = 0xFFFE40, SIZE = 0x12 };
enum { UTBUF = 0x00, URBUF = 0x02, UICTRL = 0x04, USTAT = 0x06, UBAUD = 0x0C, UPSR = 0x0E };
enum {
    UICTRL_TRANSMIT_EMPTY = 0x01,
    UICTRL_RECEIVE_FULL = 0x02,
    UICTRL_TRANSMIT_INTERRUPT = 0x20,
    UICTRL_RECEIVE_INTERRUPT = 0x40,
    UICTRL_ENABLES = 0xE0,
    USTAT_TRANSMITTING = 0x40,
    OVERSAMPLING = 16
};

struct national_uart {
    struct national_icu *icu;
    struct serial_line line;
    uint8_t registers[SIZE];
    bool receive_full;
};

static void update(void *device)
{
    struct national_uart *uart = device;
    uint8_t enables = uart->registers[UICTRL];
    uint32_t divisor = (uart->registers[UPSR] & 7U) << 8 | uart->registers[UBAUD];

    uart->line.character_cycles = BITS_PER_CHARACTER * OVERSAMPLING * (divisor + 1);
    uart->line.sim->input_interrupts = enables & UICTRL_RECEIVE_INTERRUPT;
    national_icu_set_level(uart->icu, IRQ_UART_RECEIVE,
                           enables & UICTRL_RECEIVE_INTERRUPT && uart->receive_full);
    national_icu_set_level(uart->icu, IRQ_UART_TRANSMIT,
                           enables & UICTRL_TRANSMIT_INTERRUPT && !serial_is_sending(&uart->line));
}

static void receive(void *device, uint8_t byte)
{
    struct national_uart *uart = device;

    uart->registers[URBUF] = byte;
    uart->receive_full = true;
    update(uart);
}

/* The host's input is left alone until the program shows an interest in the receiver. */
static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    struct national_uart *uart = device;
    bool sending = serial_is_sending(&uart->line);

    (void)size;
    if (offset == URBUF) {
        uart->receive_full = false;
        update(uart);
    }
    if (offset == URBUF || offset == UICTRL)
        serial_listen(&uart->line, !uart->receive_full);
    if (offset == UICTRL)
        return uart->registers[UICTRL] | (sending ? 0 : UICTRL_TRANSMIT_EMPTY) |
               (uart->receive_full ? UICTRL_RECEIVE_FULL : 0);
    if (offset == USTAT)
        return sending ? USTAT_TRANSMITTING : 0;
    return uart->registers[offset];
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    struct national_uart *uart = device;

    (void)size;
    if (offset % 2 || offset == URBUF)
        return;
    uart->registers[offset] = (uint8_t)(offset == UICTRL ? value & UICTRL_ENABLES : value);
    if (offset == UTBUF)
        serial_send(&uart->line, (uint8_t)value);
    if (offset == UICTRL && value & UICTRL_RECEIVE_INTERRUPT)
        serial_listen(&uart->line, !uart->receive_full);
    update(uart);
}

static void reset(void *device)
{
    struct national_uart *uart = device;

    memset(uart->registers, 0, sizeof uart->registers);
    uart->receive_full = false;
    serial_reset(&uart->line);
    update(uart);
}

void attach_national_uart(struct crsim *sim, struct national_icu *icu)
{
    struct national_uart *uart = allocate(1, sizeof *uart);

    uart->icu = icu;
    uart->line =
        (struct serial_line){ .sim = sim, .uart = uart, .sent = update, .received = receive };
    serial_attach(&uart->line);
    io_add_range(sim, (struct io_range){ BASE, SIZE, read_register, write_register, reset, uart });
}
