/* SPDX-License-Identifier: BSD-2-Clause */
/* The unsigned 64-bit remainder; see divide64.inc. */
#include "divide64.inc"

FUNC(__umoddi3)
	movw	$1 << .Lreturn_remainder, r6
	br	___divide64
END(__umoddi3)
