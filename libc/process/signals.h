/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef PROCESS_SIGNALS_H
#define PROCESS_SIGNALS_H

#include <signal.h>

typedef void signal_handler(int);

/* Defined with signal, so that a program that only calls abort has no table. */
extern signal_handler *__signal_handlers[_NSIG];

#endif
