/* SPDX-License-Identifier: BSD-2-Clause */
/* a * b, for any operands.  Stack: 12 bytes. */
#include "hfp.inc"

FUNC(__hfp_multiply)
PUBLIC_IF_SMALL(__mulsf3)
	enter_frame
	bal	(ra), ___hfp_unpack
	refuse_zero_times_infinity
	xorw	r10, r9
	addw	r8, r7
	/* The upper half of the product has its top bit at 26 or 27; r6 gathers the lower half. */
	movw	r2, r0
	muluw	r4, (r1,r0)
	movw	r0, r6
	lshd	$-16, (r1,r0)
	movw	r3, r8
	muluw	r5, (r3,r2)
	addd	(r3,r2), (r1,r0)
	movw	r5, r2
	muluw	r8, (r5,r4)
	addd	(r5,r4), (r1,r0)
	orw	r0, r6
	lshd	$-16, (r1,r0)
	muluw	r8, (r3,r2)
	addd	(r1,r0), (r3,r2)
	beq0w	r6, .Lexact
	orw	$1, r2
.Lexact:
	movw	$5 - 127, r4
	addw	r7, r4
	br	___hfp_finish
END(__hfp_multiply)
