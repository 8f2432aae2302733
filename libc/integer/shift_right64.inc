/* SPDX-License-Identifier: BSD-2-Clause */
#include "arithmetic.inc"

/* r5:r4:r3:r2 shifted right by the count n at 0(sp), 0..63, into r3:r2:r1:r0.  `shift` is the
   instruction for the upper half. */
.macro shift_right64 shift
	movw	$0, r6
	loadw	0(sp), r0
	subw	r0, r6
	tbit	$5, r0
	movd	(r5,r4), (r1,r0)
	bfs	.Lwhole_half
	lshd	r6, (r3,r2)
	\shift	r6, (r5,r4)
	/* The bits that cross move left by 32 - n, in two steps since n may be 0. */
	addw	$31, r6
	ashud	$1, (r1,r0)
	ashud	r6, (r1,r0)
	addd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
	jump	(ra)
.Lwhole_half:
	addw	$32, r6
	\shift	r6, (r1,r0)
	.ifc	\shift, lshd
	movd	$0, (r3,r2)
	.else
	movd	(r5,r4), (r3,r2)
	ashud	$-31, (r3,r2)
	.endif
	jump	(ra)
.endm
