/* SPDX-License-Identifier: BSD-2-Clause */
/* a, truncated to a signed (r1,r0).  What is out of range, or a NaN, saturates by its sign.
   No stack. */
#include "hfp.inc"

FUNC(__fixsfsi)
	movw	r3, r4
	lshw	$-7, r4
	subb	$127 + 31, r4
	cmpb	$-31, r4
	bhi	.Lout_of_range
	movd	(r3,r2), (r1,r0)
	ashud	$8, (r1,r0)
	orw	$0x8000, r1
	lshd	r4, (r1,r0)
	tbit	$15, r3
	jfc	(ra)
	negate32 r1, r0
	jump	(ra)
	/* C is still set if a is too small. */
.Lout_of_range:
	movd	$0, (r1,r0)
	jcs	(ra)
	lshw	$-15, r3
	movzw	r3, (r1,r0)
	addd	$0x7fffffff, (r1,r0)
	jump	(ra)
END(__fixsfsi)
