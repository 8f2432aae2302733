/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned r2 / r3.  Out: r0 = quotient, r1 = remainder.  Keeps r3 to r6.  No stack. */
#include "../arithmetic.inc"

FUNC(__udivrem16)
ENTRY(_fast_uquo)
	bne0w	r3, .Ldivide
	excp	dvz
.Ldivide:
	/* r0 collects the quotient's bits, inverted; its first 1 drops out after 16 steps. */
	movd	$1, (r1,r0)
.Lstep:
	addw	r2, r2
	addcw	r1, r1
	subw	r3, r1
	bcc	.Lrecord
	addw	r3, r1
.Lrecord:
	addcw	r0, r0
	bcc	.Lstep
	xorw	$-1, r0
	jump	(ra)
END(__udivrem16)
