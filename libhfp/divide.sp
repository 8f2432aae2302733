/* SPDX-License-Identifier: BSD-2-Clause */
/* a / b, for any operands.  Stack: 12 bytes. */
#include "hfp.inc"

FUNC(__hfp_divide)
PUBLIC_IF_SMALL(__divsf3)
	enter_frame
	bal	(ra), ___hfp_unpack
	negate16 r8
	refuse_zero_times_infinity
	xorw	r10, r9
	addw	r8, r7
	/* A bit a step, until the quotient has 26. */
	movd	(r3,r2), (r1,r0)
	movd	$0, (r3,r2)
.Lstep:
	addd	(r3,r2), (r3,r2)
	cmpd	(r5,r4), (r1,r0)
	bhi	.Lnext
	subd	(r5,r4), (r1,r0)
	addw	$1, r2
.Lnext:
	addd	(r1,r0), (r1,r0)
	subw	$1, r7
	tbit	$9, r3
	bfc	.Lstep
	cmpd	$0, (r1,r0)
	sne	r0
	orw	r0, r2
	movw	$127 + 32, r4
	addw	r7, r4
	br	___hfp_finish
END(__hfp_divide)
