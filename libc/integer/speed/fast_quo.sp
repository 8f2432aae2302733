/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed r2 / r3.  Out: r0.  No stack. */
#include "divide16.inc"

.macro sign_quotient
	negate16_if r5, r0
.endm

FUNC(_fast_quo)
	divide16_signed r2, sign_quotient
END(_fast_quo)
