/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef CRSTACK_FLOW_H
#define CRSTACK_FLOW_H

#include "program.h"

/* Reading a routine reads its callees first, so the reader recurses as deep as the program. */
enum { MAX_CALL_CHAIN = 100000 };

/* Follow every path through every routine, to find its frame and its calls. */
bool read_routines(struct program *program, struct error *error);

#endif
