/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed r2 / r3.  Out: r0 = quotient, r1 = remainder.  Stack: 4 bytes. */
#include "../arithmetic.inc"

FUNC(__divrem16)
ENTRY(_fast_quo)
	save_ra
	movxw	r2, (r5,r4)
	negate16_if r5, r2
	movxw	r3, (r4,r3)
	negate16_if r4, r3
	xorw	r5, r4
	bal	(ra), ___udivrem16
	negate16_if r4, r0
	negate16_if r5, r1
	popret	ra
END(__divrem16)
