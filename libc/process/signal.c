/* SPDX-License-Identifier: BSD-2-Clause */
#include "signals.h"
#include "system/set_errno.h"

signal_handler *__signal_handlers[_NSIG];

signal_handler *signal(int number, signal_handler *handler)
{
    if (number <= 0 || number >= _NSIG) {
        __step_set_errno(EINVAL);
        return SIG_ERR;
    }
    signal_handler *before = __signal_handlers[number];
    __signal_handlers[number] = handler;
    return before;
}
