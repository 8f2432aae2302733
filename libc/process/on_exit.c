/* SPDX-License-Identifier: BSD-2-Clause */
#include "exit_handlers.h"

#include <stdlib.h>

int on_exit(void (*function)(int, void *), void *argument)
{
    return __add_exit_handler((any_function *)function, argument, TAKES_STATUS);
}
