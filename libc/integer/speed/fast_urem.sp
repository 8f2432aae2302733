/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned r2 % r3.  Out: r0.  No stack. */
#include "divide16.inc"

FUNC(_fast_urem)
	divide16 r0
END(_fast_urem)
