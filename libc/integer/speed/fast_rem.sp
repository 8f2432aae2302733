/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed r2 % r3.  Out: r0.  No stack. */
#include "divide16.inc"

.macro sign_remainder
	negate16_if r6, r0
.endm

FUNC(_fast_rem)
	divide16_signed r0, sign_remainder
END(_fast_rem)
