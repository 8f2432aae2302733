/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdlib.h>
#include <unistd.h>

/* The linker drops each of these calls from a program that has no work for it. */
void __step_exit_handlers(int status) __attribute__((weak));
void __do_global_dtors(void);
void __step_flush_streams(void) __attribute__((weak));

void exit(int status)
{
    __step_exit_handlers(status);
    __do_global_dtors();
    __step_flush_streams();
    _exit(status);
}
