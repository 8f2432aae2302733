/* SPDX-License-Identifier: BSD-2-Clause */
/* Calls of a routine in the simulated program of harness.sp. */
#ifndef TARGET_H
#define TARGET_H

#include "routines.h"

/* Load the program and run it to main.  Like the rest, prints the cause of a failure. */
bool open_target(const char *path);

/* Check the edge cases, and `count` seeded ones: the results, the registers that must be kept,
   and the stack.  Prints the routine's cycles. */
bool check_results(const struct routine *routine, uint64_t count);

/* Check `count` seeded cases, each interrupted after every instruction by another call. */
bool check_reentrancy(const struct routine *routine, uint64_t count);

#endif
