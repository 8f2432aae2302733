/* SPDX-License-Identifier: BSD-2-Clause */
/* The unsigned 64-bit quotient, and the remainder through a pointer; see divide64.inc. */
#include "divide64.inc"

FUNC(__udivmoddi4)
	movw	$1 << .Lstore_remainder, r6
	br	___divide64
END(__udivmoddi4)
