/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef PROCESS_QUICK_EXIT_H
#define PROCESS_QUICK_EXIT_H

/* Calls the functions that at_quick_exit was given. */
void __step_quick_exit_handlers(void);

#endif
