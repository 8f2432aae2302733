/* SPDX-License-Identifier: BSD-2-Clause */
/* A timer and watchdog module after National's.  The timer never stops, but it costs an event
   only while its interrupt is enabled. */
#include "watchdog.h"

#include "../../common/allocate.h"

enum { BASE = 0xFFFF20, SIZE = 0x0C };
enum { TWCFG = 0x00, TWCP = 0x02, TWMT0 = 0x04, T0CSR = 0x06, WDCNT = 0x08, WDSDM = 0x0A };
enum {
    LOCK_TWCFG = 0x01,
    LOCK_TWCP = 0x02,
    LOCK_TWMT0 = 0x04,
    LOCK_WDCNT = 0x08,
    LOCKS = 0x0F,
    WATCHDOG_FAST_CLOCK = 0x10,
    WATCHDOG_NEEDS_KEY = 0x20,
    MAX_PRESCALE_SHIFT = 5
};
enum { T0CSR_RESTART = 1, T0CSR_TERMINAL = 2, T0CSR_INTERRUPT = 4, T0CSR_KEPT = 0x1C };

struct national_timer {
    struct crsim *sim;
    struct national_icu *icu;
    struct watchdog watchdog;
    struct event terminal_event;
    struct slow_clock clock;
    uint64_t counted; /* periods whose end has been noted in `control` */
    uint8_t config, prescale_shift, control;
    uint16_t reload;
};

static void update(void *device)
{
    struct national_timer *timer = device;
    uint64_t count = slow_clock_count(timer->clock, device_cycle(timer->sim));

    if (count > timer->counted)
        timer->control |= T0CSR_TERMINAL;
    timer->counted = count;

    bool enabled = timer->control & T0CSR_INTERRUPT;
    bool terminal = timer->control & T0CSR_TERMINAL;
    national_icu_set_level(timer->icu, IRQ_TIMER, enabled && terminal);
    event_schedule(timer->sim, &timer->terminal_event,
                   enabled && !terminal ? slow_clock_cycle(timer->clock, count + 1) : NEVER);
}

static void clock_watchdog(struct national_timer *timer)
{
    struct slow_clock clock = timer->clock;

    if (timer->config & WATCHDOG_FAST_CLOCK)
        clock.period = 1U << timer->prescale_shift;
    watchdog_set_clock(&timer->watchdog, clock);
}

static void restart(struct national_timer *timer)
{
    timer->clock = slow_clock_from(device_cycle(timer->sim), ((uint64_t)timer->reload + 1)
                                                                 << timer->prescale_shift);
    timer->counted = 0;
    clock_watchdog(timer);
}

static uint16_t read_register(void *device, uint32_t offset, unsigned size)
{
    struct national_timer *timer = device;

    (void)size;
    update(timer);

    const uint16_t words[SIZE / 2] = { timer->config, timer->prescale_shift, timer->reload,
                                       timer->control };
    if (offset == T0CSR) {
        timer->control &= ~T0CSR_TERMINAL;
        update(timer);
    }
    return register_part(words[offset / 2], offset);
}

static void write_register(void *device, uint32_t offset, unsigned size, uint16_t value)
{
    struct national_timer *timer = device;
    uint8_t config = timer->config;

    update(timer);
    if (offset == TWCFG && !(config & LOCK_TWCFG)) {
        timer->config = (config & LOCKS) | (value & 0x3F);
        clock_watchdog(timer);
    } else if (offset == TWCP && !(config & LOCK_TWCP)) {
        timer->prescale_shift = (value & 7) < MAX_PRESCALE_SHIFT ? value & 7 : MAX_PRESCALE_SHIFT;
        restart(timer);
    } else if ((offset & ~1U) == TWMT0 && !(config & LOCK_TWMT0)) {
        timer->reload = register_merge(timer->reload, offset, size, value);
        restart(timer);
    } else if (offset == T0CSR) {
        timer->control = (timer->control & T0CSR_TERMINAL) | (value & T0CSR_KEPT);
        if (value & T0CSR_RESTART)
            restart(timer);
    } else if (offset == WDCNT && !(config & LOCK_WDCNT)) {
        watchdog_write_count(&timer->watchdog, (uint8_t)value, config & WATCHDOG_NEEDS_KEY);
    } else if (offset == WDSDM) {
        watchdog_write_key(&timer->watchdog, (uint8_t)value, config & WATCHDOG_NEEDS_KEY);
    }
    update(timer);
}

static void reset(void *device)
{
    struct national_timer *timer = device;

    timer->config = timer->prescale_shift = timer->control = 0;
    timer->reload = 0xFFFF;
    watchdog_reset(&timer->watchdog);
    restart(timer);
    update(timer);
}

void attach_national_timer(struct crsim *sim, struct national_icu *icu)
{
    struct national_timer *timer = allocate(1, sizeof *timer);

    timer->sim = sim;
    timer->icu = icu;
    watchdog_attach(&timer->watchdog, sim);
    event_add(sim, &timer->terminal_event, update, timer);
    io_add_range(sim, (struct io_range){ BASE, SIZE, read_register, write_register, reset, timer });
}
