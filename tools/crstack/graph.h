/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRSTACK_GRAPH_H
#define CRSTACK_GRAPH_H

#include "program.h"

enum { EXCEPTION_FRAME_BYTES = 6 };

/* Set the bounds of a routine and of all that it reaches, which are appended to `reached`. */
void solve(struct routine *routine, struct routines *reached);
/* Arithmetic on byte counts, which stops at a figure that no stack has. */
int64_t add_bytes(int64_t sum, int64_t bytes, uint32_t times);

#endif
