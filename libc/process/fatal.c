/* SPDX-License-Identifier: BSD-2-Clause */
#include <machine/fatal.h>
#include <signal.h>
#include <unistd.h>

void __fatal(const char *message)
{
    do
        write(STDERR_FILENO, *message ? message : "\n", 1);
    while (*message++);
    _exit(128 + SIGABRT);
}
