/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned r2 / r3.  Out: r0 = quotient, r1 = remainder.  No stack. */
#include "divide16.inc"

FUNC(__udivrem16)
ENTRY(_fast_uquo)
	divide16 r1
END(__udivrem16)
