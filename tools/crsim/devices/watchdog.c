/* SPDX-License-Identifier: BSD-2-Clause */
#include "watchdog.h"

#include <err.h>

/* 32768 slow ticks take CORE_CLOCK_HZ cycles; both are divided by 64 to keep products small. */
enum { RATIO_TICKS = 32768 / 64, RATIO_CYCLES = CORE_CLOCK_HZ / 64, SERVICE_KEY = 0x5C };

struct slow_clock slow_clock_from(uint64_t cycle, uint64_t period)
{
    return (struct slow_clock){ cycle * RATIO_TICKS / RATIO_CYCLES, period };
}

uint64_t slow_clock_count(struct slow_clock clock, uint64_t cycle)
{
    return (cycle * RATIO_TICKS / RATIO_CYCLES - clock.start) / clock.period;
}

uint64_t slow_clock_cycle(struct slow_clock clock, uint64_t count)
{
    return ((clock.start + count * clock.period) * RATIO_CYCLES + RATIO_TICKS - 1) / RATIO_TICKS;
}

static void reset_chip(struct watchdog *watchdog, const char *cause)
{
    warnx("watchdog reset at %s: %s", place_of(watchdog->sim, watchdog->sim->pc).text, cause);
    crsim_reset(watchdog->sim);
}

static void expire(void *device)
{
    reset_chip(device, "fed too late");
}

static uint64_t present_count(const struct watchdog *watchdog)
{
    return slow_clock_count(watchdog->clock, device_cycle(watchdog->sim));
}

static void expire_after(struct watchdog *watchdog, uint64_t periods)
{
    watchdog->sim->watchdog_running = true;
    watchdog->expiry_count = present_count(watchdog) + periods;
    event_schedule(watchdog->sim, &watchdog->expiry,
                   slow_clock_cycle(watchdog->clock, watchdog->expiry_count));
}

void watchdog_attach(struct watchdog *watchdog, struct crsim *sim)
{
    watchdog->sim = sim;
    event_add(sim, &watchdog->expiry, expire, watchdog);
}

void watchdog_reset(struct watchdog *watchdog)
{
    watchdog->sim->watchdog_running = false;
    watchdog->reload = 0x0F;
    watchdog->fed_count = NEVER;
    event_schedule(watchdog->sim, &watchdog->expiry, NEVER);
}

void watchdog_set_clock(struct watchdog *watchdog, struct slow_clock clock)
{
    bool is_running = watchdog->sim->watchdog_running;
    uint64_t periods_left = is_running ? watchdog->expiry_count - present_count(watchdog) : 0;

    watchdog->clock = clock;
    watchdog->fed_count = NEVER;
    if (is_running)
        expire_after(watchdog, periods_left);
}

/* Any write starts the watchdog. */
static void note_write(struct watchdog *watchdog, bool feeds)
{
    bool is_running = watchdog->sim->watchdog_running;

    if (is_running && !feeds)
        return;
    if (watchdog->fed_count == present_count(watchdog)) {
        reset_chip(watchdog, "fed twice in one period of its clock");
        return;
    }
    if (is_running)
        watchdog->fed_count = present_count(watchdog);
    expire_after(watchdog, watchdog->reload + 1U);
}

void watchdog_write_count(struct watchdog *watchdog, uint8_t count, bool needs_key)
{
    watchdog->reload = count;
    note_write(watchdog, !needs_key);
}

void watchdog_write_key(struct watchdog *watchdog, uint8_t key, bool needs_key)
{
    if (needs_key && key != SERVICE_KEY)
        reset_chip(watchdog, "fed with the wrong key");
    else
        note_write(watchdog, needs_key);
}
