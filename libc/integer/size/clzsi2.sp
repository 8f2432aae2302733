/* SPDX-License-Identifier: BSD-2-Clause */
/* The leading zeros of (r3,r2), or for __clzhi2 of r2.  Out: r0.  No stack. */
#include "../arithmetic.inc"

FUNC(__clzhi2)
	movw	$16, r0
	br	.Lword
ENTRY(__clzsi2)
	movw	$32, r0
	beq0w	r3, .Lword
	movw	r3, r2
	br	___clzhi2
.Lword:
	cmpw	$255, r2
	bhs	.Lcheck
	lshw	$-8, r2
	subw	$8, r0
.Lbit:
	lshw	$-1, r2
	subw	$1, r0
.Lcheck:
	cmpw	$0, r2
	bne	.Lbit
	jump	(ra)
END(__clzhi2)
