/* SPDX-License-Identifier: BSD-2-Clause */
#include "devices.h"

static void attach_sim_devices(struct crsim *sim)
{
    struct national_icu *icu = attach_national_icu(sim);
    attach_national_uart(sim, icu);
    attach_national_timer(sim, icu);
}

static void attach_sc14441_devices(struct crsim *sim)
{
    /* Start-up code sets these, but what they do is not known well enough to model. */
    static const struct plain_registers inert[] = {
        { .base = 0xFF4000, .size = 2 }, /* CLK_AMBA */
        { .base = 0xFF4836, .size = 4 }, /* P0_DIR, P0_MODE */
        { .base = 0xFF4C00, .size = 2 }, /* WATCHDOG */
        { .base = 0xFF5000, .size = 4 }, /* SET_FREEZE, RESET_FREEZE */
    };

    attach_sc14441_uart(sim, attach_sc14441_icu(sim));
    for (size_t i = 0; i < sizeof inert / sizeof *inert; i++)
        attach_plain_registers(sim, inert[i]);
}

void attach_devices(struct crsim *sim, enum device_set devices)
{
    if (devices == DEVICES_SIM)
        attach_sim_devices(sim);
    else if (devices == DEVICES_SC14441)
        attach_sc14441_devices(sim);
}

void requests_update(struct requests *requests, uint16_t lines, const struct crsim *sim)
{
    for (unsigned rising = lines & ~requests->lines; rising; rising &= rising - 1)
        requests->since_cycle[__builtin_ctz(rising)] = device_cycle(sim);
    requests->lines = lines;
}
