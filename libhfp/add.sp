/* SPDX-License-Identifier: BSD-2-Clause */
/* a + b, for any operands.  Stack: 12 bytes. */
#include "hfp.inc"

FUNC(__hfp_add)
PUBLIC_IF_SMALL(__addsf3)
	enter_frame
	/* Make a the larger in magnitude. */
	movd	(r3,r2), (r8,r7)
	movd	(r5,r4), (r10,r9)
	addd	(r8,r7), (r8,r7)
	addd	(r10,r9), (r10,r9)
	cmpd	(r8,r7), (r10,r9)
	bhs	.Lordered
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
	movd	(r1,r0), (r5,r4)
.Lordered:
	bal	(ra), ___hfp_unpack
	subw	r7, r8
	shift_sticky r8, r5, r4
	xorw	r9, r10
	tbit	$15, r10
	bfs	.Lsubtract
	addd	(r5,r4), (r3,r2)
.Lfinish:
	movw	r7, r4
	addw	$2, r4
	br	___hfp_finish
.Lsubtract:
	cmpd	(r5,r4), (r3,r2)
	subd	(r5,r4), (r3,r2)
	bne	.Lfinish
	movw	$0, r9			/* x - x is +0 */
	cmpw	$.Linfinite_exponent, r7
	bne	.Lfinish
	br	___hfp_invalid
END(__hfp_add)
