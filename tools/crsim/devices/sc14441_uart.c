/* SPDX-License-Identifier: BSD-2-Clause */
/* The SC14441's UART.  TI means that a byte has gone, not that there is room for one. */
#include "serial_line.h"

#include "../../common/allocate.h"

enum { BASE = 0xFF4900, SIZE = 0x08 };
enum { CTRL = 0x00, RX_TX = 0x02, CLEAR_TX_INT = 0x04, CLEAR_RX_INT = 0x06 };
enum { CTRL_RECEIVE = 0x01, CTRL_TRANSMIT = 0x02, CTRL_TI = 0x20, CTRL_RI = 0x40 };

struct sc14441_uart {
    struct sc14441_icu *icu;
    struct serial_line line;
    uint16_t control;
    uint8_t received;
};

static void sent(void *device)
{
    struct sc14441_uart *uart = device;

    uart->control |= CTRL_TI;
    sc14441_icu_request(uart->icu, SC14441_VECTOR_TRANSMIT);
}

static void receive(void *device, uint8_t byte)
{
    struct sc14441_uart *uart = device;

    uart->received = byte;
    uart->control |= CTRL_RI;
    sc14441_icu_request(uart->icu, SC14441_VECTOR_RECEIVE);
}

static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    const struct sc14441_uart *uart = device;
    const uint16_t words[SIZE / 2] = { uart->control, uart->received };

    (void)size;
    return register_part(words[offset / 2], offset);
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    static const uint32_t bauds[8] = { 9600, 19200, 57600, 115200, 230400, 230400, 230400, 230400 };
    const uint16_t status = CTRL_TI | CTRL_RI;
    struct sc14441_uart *uart = device;

    if (offset < RX_TX)
        uart->control = (uart->control & status) |
                        (register_merge(uart->control, offset, size, value) & 0x7FF & ~status);
    else if (offset == RX_TX && uart->control & CTRL_TRANSMIT)
        serial_send(&uart->line, (uint8_t)value);
    else if (offset == CLEAR_TX_INT)
        uart->control &= ~CTRL_TI;
    else if (offset == CLEAR_RX_INT)
        uart->control &= ~CTRL_RI;
    uart->line.character_cycles =
        BITS_PER_CHARACTER * CORE_CLOCK_HZ / bauds[uart->control >> 2 & 7];
    serial_listen(&uart->line, (uart->control & (CTRL_RECEIVE | CTRL_RI)) == CTRL_RECEIVE);
}

static void reset(void *device)
{
    struct sc14441_uart *uart = device;

    uart->control = 0;
    uart->received = 0;
    serial_reset(&uart->line);
}

void attach_sc14441_uart(struct crsim *sim, struct sc14441_icu *icu)
{
    struct sc14441_uart *uart = allocate(1, sizeof *uart);

    uart->icu = icu;
    uart->line =
        (struct serial_line){ .sim = sim, .uart = uart, .sent = sent, .received = receive };
    serial_attach(&uart->line);
    io_add_range(sim, (struct io_range){ BASE, SIZE, read_register, write_register, reset, uart });
}
