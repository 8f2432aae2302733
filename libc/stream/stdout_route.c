/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

[[gnu::weak]] extern FILE *const stdout;

const char __stdout_is_stream = 1;

int __stdout_route(const char *data, int bytes)
{
    return &stdout ? stdout->__write(data, bytes, stdout) : write(STDOUT_FILENO, data, bytes);
}
