/* SPDX-License-Identifier: BSD-2-Clause */
/* Whether a or b is a NaN; see compare.inc. */
#include "compare.inc"

FUNC(__unordsf2)
	movd	$0xff000000, (r1,r0)
	addd	(r3,r2), (r3,r2)
	addd	(r5,r4), (r5,r4)
	cmpd	(r3,r2), (r1,r0)
	bhi	.Ldecided
	cmpd	(r5,r4), (r1,r0)
.Ldecided:
	shi	r0
	jump	(ra)
END(__unordsf2)
