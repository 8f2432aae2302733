/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

[[gnu::weak]] int __stdout_route(const char *data, int bytes)
{
    return write(STDOUT_FILENO, data, bytes);
}

int __stdout_write(const char *data, int bytes)
{
    return __stdout_route(data, bytes);
}
