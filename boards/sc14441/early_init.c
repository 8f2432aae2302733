/* SPDX-License-Identifier: BSD-2-Clause */
#include <sc14441.h>
#include <start.h>

/* Whether the watchdog runs after reset is not known, so stop it.  RESET_FREEZE releases it. */
void __early_init(void)
{
    SET_FREEZE = FREEZE_WATCHDOG;
}
