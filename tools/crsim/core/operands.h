/* SPDX-License-Identifier: BSD-2-Clause */
/* Which register slots an instruction uses, as bit sets. */
#ifndef CRSIM_OPERANDS_H
#define CRSIM_OPERANDS_H

#include "op.h"

uint32_t slots_read(const struct instruction *instruction);
/* The slots that it fills from memory. */
uint32_t slots_loaded(const struct instruction *instruction);
/* The register or pair that holds the address of loadm or storm. */
unsigned multiple_pointer(const struct instruction *instruction);

#endif
