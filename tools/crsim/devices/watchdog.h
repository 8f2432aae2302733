/* SPDX-License-Identifier: BSD-2-Clause */
/* The watchdog half of National's timer and watchdog module.  The timer gives it its clock. */
#ifndef CRSIM_WATCHDOG_H
#define CRSIM_WATCHDOG_H

#include "devices.h"

/* A clock derived from the 32.768 kHz slow clock, in whose ticks both members count. */
struct slow_clock {
    uint64_t start, period;
};
/* How many periods have ended, and the cycle at which a given one does. */
uint64_t slow_clock_count(struct slow_clock clock, uint64_t cycle);
uint64_t slow_clock_cycle(struct slow_clock clock, uint64_t count);
/* A clock whose first period begins with the slow clock's present tick. */
struct slow_clock slow_clock_from(uint64_t cycle, uint64_t period);

struct watchdog {
    struct crsim *sim;
    struct event expiry;
    struct slow_clock clock;
    uint64_t expiry_count;
    uint64_t fed_count; /* the clock's count at the last feed, or NEVER */
    uint8_t reload;
};

void watchdog_attach(struct watchdog *watchdog, struct crsim *sim);
void watchdog_reset(struct watchdog *watchdog);
void watchdog_set_clock(struct watchdog *watchdog, struct slow_clock clock);
/* Writes to WDCNT and WDSDM.  `needs_key` says which of them feeds it. */
void watchdog_write_count(struct watchdog *watchdog, uint8_t count, bool needs_key);
void watchdog_write_key(struct watchdog *watchdog, uint8_t key, bool needs_key);

#endif
