/* SPDX-License-Identifier: BSD-2-Clause */
/* The cycle model. */
#ifndef CRSIM_TIMING_H
#define CRSIM_TIMING_H

#include "../../common/board.h"

struct timing {
    uint8_t fetch_bytes;      /* one cycle for each started group of this many code bytes */
    uint8_t bus_bytes;        /* one cycle for each aligned data word of this size touched */
    uint8_t taken_cycles;     /* taken branch, jump, call, return, popret */
    uint8_t multiply_cycles;  /* any multiply or mac */
    uint8_t load_use_cycles;  /* using a loaded value in the next instruction */
    uint8_t exception_cycles; /* exception entry and retx, beyond their transfers */
};

const struct timing *timing_of(enum core core);
unsigned fetch_cycles(const struct timing *timing, unsigned length);
unsigned transfer_cycles(const struct timing *timing, uint32_t address, unsigned size);

#endif
