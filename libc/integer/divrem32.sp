/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed (r3,r2) / (r5,r4).  Out: (r1,r0) = quotient, (r3,r2) = remainder. */
#include "arithmetic.inc"

FUNC(__divrem32)
ENTRY(__divsi3)
	tbit	$15, r5
	bfs	.Lnegative_divisor
	tbit	$15, r3
	bfc	___udivrem32
	.cfi_remember_state
	save_ra
	negate32 r3, r2
	bal	(ra), ___udivrem32
	negate32 r3, r2
.Lnegate_quotient:
	negate32 r1, r0
	popret	ra
	.cfi_restore_state

	/* a / -b is -(a / b), with the same remainder. */
.Lnegative_divisor:
	save_ra
	negate32 r5, r4
	tbit	$15, r3
	bfs	.Lboth_negative
	bal	(ra), ___udivrem32
	br	.Lnegate_quotient
.Lboth_negative:
	negate32 r3, r2
	bal	(ra), ___udivrem32
	negate32 r3, r2
	popret	ra
END(__divrem32)
