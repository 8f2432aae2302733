/* SPDX-License-Identifier: BSD-2-Clause */
#include "quick_exit.h"

#include <limits.h>
#include <stdlib.h>

static void (*handlers[ATEXIT_MAX])(void);
static unsigned handler_count;

int at_quick_exit(void (*handler)(void))
{
    if (handler_count == ATEXIT_MAX)
        return -1;
    handlers[handler_count++] = handler;
    return 0;
}

void __step_quick_exit_handlers(void)
{
    while (handler_count)
        handlers[--handler_count]();
}
