/* SPDX-License-Identifier: BSD-2-Clause */
/* The signed 64-bit remainder; see divide64.inc. */
#include "divide64.inc"

FUNC(__moddi3)
	movw	$1 << .Lreturn_remainder, r6
	br	___divide64_signed
END(__moddi3)
