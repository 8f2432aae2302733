/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef SIM_FUZZ_H
#define SIM_FUZZ_H

#include "measure/measure.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Run with every observer attached, and write every report to nowhere. */
void run_measured(struct crsim *sim, uint64_t max_cycles);

#endif
