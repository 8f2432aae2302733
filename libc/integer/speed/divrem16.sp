/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed r2 / r3.  Out: r0 = quotient, r1 = remainder.  No stack. */
#include "divide16.inc"

.macro sign_both
	negate16_if r5, r0
	negate16_if r6, r1
.endm

FUNC(__divrem16)
	divide16_signed r1, sign_both
END(__divrem16)
