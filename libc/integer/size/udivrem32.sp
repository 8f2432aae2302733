/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned (r3,r2) / (r5,r4).  Out: (r1,r0) = quotient, (r3,r2) = remainder.  No stack. */
#include "../arithmetic.inc"

FUNC(__udivrem32)
ENTRY(__udivsi3)
	cmpd	$0, (r5,r4)
	bne	.Ldivide
	excp	dvz
.Ldivide:
	/* The dividend leaves (r1,r0) at the top as the quotient enters at the bottom. */
	movd	(r3,r2), (r1,r0)
	movd	$0, (r3,r2)
	movw	$31, r6
.Lstep:
	addd	(r1,r0), (r1,r0)
	addcw	r2, r2
	addcw	r3, r3
	cmpd	(r5,r4), (r3,r2)
	bhi	.Lnext
	subd	(r5,r4), (r3,r2)
	addw	$1, r0
.Lnext:
	subw	$1, r6
	bcc	.Lstep
	jump	(ra)
END(__udivrem32)
