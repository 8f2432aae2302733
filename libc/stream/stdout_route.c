/* SPDX-License-Identifier: BSD-2-Clause */
#include "stream.h"

#include <unistd.h>

extern FILE *const stdout __attribute__((weak));

const char __stdout_is_stream = 1;

int __stdout_route(const char *data, int bytes)
{
    return &stdout ? stdout->__write(data, bytes, stdout) : write(STDOUT_FILENO, data, bytes);
}
