/* SPDX-License-Identifier: BSD-2-Clause */
/* a, truncated to an unsigned (r1,r0).  What is out of range, or a NaN, saturates by its sign.
   No stack. */
#include "hfp.inc"

FUNC(__fixunssfsi)
	movd	$0, (r1,r0)
	movw	r3, r4
	ashuw	$-7, r4
	subw	$127 + 31, r4
	cmpw	$-31, r4
	jgt	(ra)
	movd	$-1, (r1,r0)
	cmpw	$0, r4
	jlt	(ra)
	movd	(r3,r2), (r1,r0)
	ashud	$8, (r1,r0)
	orw	$0x8000, r1
	lshd	r4, (r1,r0)
	jump	(ra)
END(__fixunssfsi)
