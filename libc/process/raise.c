/* SPDX-License-Identifier: BSD-2-Clause */
#include "signals.h"
#include "system/set_errno.h"

#include <unistd.h>

[[gnu::weak]] extern signal_handler *__signal_handlers[_NSIG];

int raise(int number)
{
    if (number < 0 || number >= _NSIG) {
        __step_set_errno(EINVAL);
        return -1;
    }
    if (number == 0)
        return 0;

    signal_handler *handler = __signal_handlers ? __signal_handlers[number] : SIG_DFL;
    if (handler == SIG_DFL)
        _exit(128 + number);
    if (handler != SIG_IGN) {
        __signal_handlers[number] = SIG_DFL;
        handler(number);
    }
    return 0;
}
