/* SPDX-License-Identifier: BSD-2-Clause */
/* A stub for GDB's remote protocol. */
#ifndef CRSIM_GDB_H
#define CRSIM_GDB_H

#include "../crsim.h"

enum gdb_ending {
    GDB_PROGRAM_EXITED,
    GDB_DETACHED, /* the program should run on by itself */
    GDB_KILLED,   /* or the connection was lost */
};

/* Let the debugger at the other end of the descriptors drive the machine, which runs until its
   count of model cycles reaches `max_cycles` at most. */
enum gdb_ending gdb_serve(struct crsim *sim, int input, int output, uint64_t max_cycles);

#endif
