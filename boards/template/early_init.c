/* SPDX-License-Identifier: BSD-2-Clause */
/* Delete this file if the board needs nothing of the kind.  A program's own __early_init wins. */
#include <start.h>

void __early_init(void)
{
    /* Start clocks, enable external memory and stop the watchdog here.  There is a stack, but
       variables have no values yet. */
}
