/* SPDX-License-Identifier: BSD-2-Clause */
/* The processor reads and writes at any address. */
#ifndef STRING_SPEED_LOOSE_H
#define STRING_SPEED_LOOSE_H

#include <stdint.h>

typedef uint32_t loose_double __attribute__((aligned(1), may_alias));

#endif
