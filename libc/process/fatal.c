/* SPDX-License-Identifier: BSD-2-Clause */
#include <machine/fatal.h>
#include <signal.h>
#include <unistd.h>

void __fatal(const char *message)
{
    for (char c = 1; c; message++) {
        c = *message;
        write(STDERR_FILENO, c ? message : "\n", 1);
    }
    _exit(128 + SIGABRT);
}
