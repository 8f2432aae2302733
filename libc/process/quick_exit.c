/* SPDX-License-Identifier: BSD-2-Clause */
#include "quick_exit.h"

#include <stdlib.h>
#include <unistd.h>

[[gnu::weak]] void __step_quick_exit_handlers(void);

void quick_exit(int status)
{
    __step_quick_exit_handlers();
    _exit(status);
}
