/* SPDX-License-Identifier: BSD-2-Clause */
/* The simulated peripherals.  Each is a range of registers, and events at future cycles. */
#ifndef CRSIM_DEVICES_H
#define CRSIM_DEVICES_H

#include "../core/machine.h"

/* What relates model cycles to seconds, for timers and baud rates. */
enum { CORE_CLOCK_HZ = 1000000 };

void attach_devices(struct crsim *sim, enum device_set devices);

/* After National's CP3 family. */
enum { IRQ_TIMER = 1, IRQ_UART_RECEIVE, IRQ_UART_TRANSMIT };
struct national_icu *attach_national_icu(struct crsim *sim);
void national_icu_set_level(struct national_icu *icu, unsigned irq, bool level);
void attach_national_uart(struct crsim *sim, struct national_icu *icu);
void attach_national_timer(struct crsim *sim, struct national_icu *icu);

/* The SC14441's. */
enum { SC14441_VECTOR_RECEIVE = 20, SC14441_VECTOR_TRANSMIT };
struct sc14441_icu *attach_sc14441_icu(struct crsim *sim);
void sc14441_icu_request(struct sc14441_icu *icu, unsigned vector);
void attach_sc14441_uart(struct crsim *sim, struct sc14441_icu *icu);

/* Registers with no behaviour: they keep what is written, or always read as one value. */
struct plain_registers {
    uint32_t base, size;
    bool is_logged;
    bool is_fixed; /* then `size` is at most 4 */
    uint32_t value;
};
/* False if they overlap other registers, or there are too many. */
bool attach_plain_registers(struct crsim *sim, struct plain_registers description);

/* For 16-bit registers: the part that a byte or word read sees, and the word after a write. */
static inline uint16_t register_part(uint16_t word, uint32_t offset)
{
    return offset % 2 ? word >> 8 : word;
}

static inline uint16_t register_merge(uint16_t word, uint32_t offset, unsigned size, uint16_t value)
{
    if (size == 2)
        return value;
    return (uint16_t)(offset % 2 ? (word & 0xFF) | value << 8 : (word & 0xFF00) | value);
}

/* The lines of an interrupt unit that are asking, and since when. */
struct requests {
    uint16_t lines;
    uint64_t since_cycle[16];
};
void requests_update(struct requests *requests, uint16_t lines, const struct crsim *sim);

#endif
