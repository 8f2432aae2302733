/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef ACCURACY_H
#define ACCURACY_H

#include "routines.h"

/* Judge the host's build of a math routine against the host's double precision, and print its
   worst error.  A function of one argument gets `count` evenly spread floats, so 2^32 is all of
   them; one of two gets `count` seeded pairs.  Both get the edge cases. */
bool check_accuracy(const struct routine *routine, uint64_t count);

/* Infinite for a wrong sign, or a NaN out of place. */
double error_in_ulps(float got, double exact);

#endif
