/* SPDX-License-Identifier: BSD-2-Clause */
#include "exit_handlers.h"

int __cxa_atexit(void (*function)(void *), void *argument, void *module)
{
    (void)module;
    return __add_exit_handler((any_function *)function, argument, TAKES_ARGUMENT);
}
