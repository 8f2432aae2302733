/* SPDX-License-Identifier: BSD-2-Clause */
#include "exit_handlers.h"

#include <stdlib.h>

int atexit(void (*function)(void))
{
    return __add_exit_handler(function, nullptr, TAKES_NOTHING);
}
