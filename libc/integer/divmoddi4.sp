/* SPDX-License-Identifier: BSD-2-Clause */
/* The signed 64-bit quotient, and the remainder through a pointer; see divide64.inc. */
#include "divide64.inc"

FUNC(__divmoddi4)
	movw	$1 << .Lstore_remainder, r6
	br	___divide64_signed
END(__divmoddi4)
