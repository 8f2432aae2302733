/* SPDX-License-Identifier: BSD-2-Clause */
/* Included first in spandsp's files, in place of what its configure script finds. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define _FLOATING_FUDGE_H_
