/* SPDX-License-Identifier: BSD-2-Clause */
#include "exit_handlers.h"

#include <stdlib.h>

int atexit(void (*function)(void))
{
    return __add_exit_handler(function, NULL, TAKES_NOTHING);
}
