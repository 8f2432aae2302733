/* SPDX-License-Identifier: BSD-2-Clause */
/* Device drivers: volatile registers, bit-fields, ring buffers and a keypad scan. */
#include "corpus.h"
#include <stdbool.h>

enum { TICKS = 1500, RING_BYTES = 32, KEY_ROWS = 4, CHANNELS = 4 };
enum {
    UART_TX_EMPTY = 1 << 0,
    UART_RX_FULL = 1 << 1,
    UART_TX_INTERRUPT = 1 << 5,
    UART_OVERRUN = 1 << 7
};

struct uart {
    uint8_t transmit, receive, control, status;
};

struct port {
    uint16_t in, out, direction;
};

struct channel {
    uint32_t address;
    uint16_t count;
    unsigned enabled : 1, to_memory : 1, width : 2, priority : 3, done : 1, source : 5;
};

struct slot {
    unsigned carrier : 4, number : 5, busy : 1, encrypted : 1;
    signed drift : 5;
};

struct ring {
    volatile uint8_t head, tail;
    uint8_t bytes[RING_BYTES];
};

static volatile struct uart uart;
static volatile struct port port;
static volatile struct channel channels[CHANNELS];
static volatile uint32_t pending;
static struct slot slots[24];
static struct ring received, to_send;

static bool ring_put(struct ring *r, uint8_t byte)
{
    uint8_t next = (r->head + 1) % RING_BYTES;
    if (next == r->tail)
        return false;
    r->bytes[r->head] = byte;
    r->head = next;
    return true;
}

static int ring_get(struct ring *r)
{
    if (r->head == r->tail)
        return -1;
    uint8_t byte = r->bytes[r->tail];
    r->tail = (r->tail + 1) % RING_BYTES;
    return byte;
}

static void serve_uart(void)
{
    if (uart.control & UART_RX_FULL) {
        if (!ring_put(&received, uart.receive))
            uart.status |= UART_OVERRUN;
        uart.control &= (uint8_t)~UART_RX_FULL;
    }
    if ((uart.control & (UART_TX_EMPTY | UART_TX_INTERRUPT)) ==
        (UART_TX_EMPTY | UART_TX_INTERRUPT)) {
        int byte = ring_get(&to_send);
        if (byte < 0)
            uart.control &= (uint8_t)~UART_TX_INTERRUPT;
        else
            uart.transmit = (uint8_t)byte;
    }
}

static void scan_keys(void)
{
    static uint8_t last[KEY_ROWS], stable[KEY_ROWS];
    for (unsigned row = 0; row < KEY_ROWS; row++) {
        port.direction = (uint16_t)((port.direction & ~0x0f00U) | 0x100U << row);
        uint8_t now = port.in >> row & 0x1f;
        uint8_t pressed = now & last[row] & (uint8_t)~stable[row];
        stable[row] = now & last[row];
        last[row] = now;
        if (pressed && ring_put(&to_send, (uint8_t)(row << 5 | pressed)))
            uart.control |= UART_TX_INTERRUPT;
    }
}

static void serve_dma(void)
{
    for (volatile struct channel *c = channels; c < channels + CHANNELS; c++) {
        if (!c->enabled)
            continue;
        c->address += 1U << c->width;
        if (--c->count == 0) {
            c->enabled = 0;
            c->done = 1;
            port.out ^= (uint16_t)(1U << c->priority);
        }
    }
}

static void serve_radio(void)
{
    static uint8_t current;
    struct slot *s = &slots[current];
    if (++current == COUNT(slots))
        current = 0;
    s->number = current & 31;
    if (port.in & 0x4000) {
        s->busy = !s->busy;
        s->carrier = (s->carrier + 3U) % 10;
    } else if (s->busy) {
        s->drift = s->drift / 2 + (port.in & 0x80 ? 3 : -3);
        s->encrypted |= s->drift < -4;
    }
}

static void obey(uint8_t command)
{
    volatile struct channel *c = &channels[command % CHANNELS];
    if (c->enabled)
        return;
    c->count = 1 + (command >> 4);
    c->width = command >> 2 & 3;
    c->priority = command >> 5;
    c->source = command & 31;
    c->to_memory = c->done;
    c->done = 0;
    c->enabled = 1;
}

int main(void)
{
    static void (*const handlers[])(void) = { serve_uart, scan_keys, serve_dma, serve_radio };
    for (int tick = 0; tick < TICKS; tick++) {
        uint16_t noise = next_random();
        port.in = noise;
        uart.receive = (uint8_t)(noise >> 3);
        uart.control |= noise >> 9 & (UART_TX_EMPTY | UART_RX_FULL);
        pending |= (uint32_t)(noise >> 12) << 16;
        for (unsigned source = 0; source < COUNT(handlers); source++) {
            if (pending & 0x10000UL << source) {
                pending &= ~(0x10000UL << source);
                handlers[source]();
            }
        }
        for (int command; (command = ring_get(&received)) >= 0;)
            obey((uint8_t)command);
        digest16(port.out ^ uart.transmit);
    }
    for (unsigned i = 0; i < COUNT(slots); i++)
        digest16(
            (uint16_t)(slots[i].carrier + slots[i].number + slots[i].encrypted + slots[i].drift));
    for (unsigned i = 0; i < CHANNELS; i++)
        digest32(channels[i].address + channels[i].source + channels[i].to_memory);
    return verdict(0x354a169f);
}
