/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdlib.h>
#include <unistd.h>

/* The linker drops each of these calls from a program that has no work for it. */
[[gnu::weak]] void __step_exit_handlers(int status);
void __do_global_dtors(void);
[[gnu::weak]] void __step_flush_streams(void);

void exit(int status)
{
    __step_exit_handlers(status);
    __do_global_dtors();
    __step_flush_streams();
    _exit(status);
}
