/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef PROCESS_EXIT_HANDLERS_H
#define PROCESS_EXIT_HANDLERS_H

enum handler_kind { TAKES_NOTHING, TAKES_ARGUMENT, TAKES_STATUS };

typedef void any_function(void);

/* Returns 0, or -1 if there is no room. */
int __add_exit_handler(any_function *function, void *argument, enum handler_kind kind);

#endif
