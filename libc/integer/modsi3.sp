/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed (r3,r2) % (r5,r4).  Out: (r1,r0). */
#include "arithmetic.inc"

FUNC(__modsi3)
	save_ra
	tbit	$15, r5
	bfs	.Lnegative_divisor
.Ldivisor_ready:
	tbit	$15, r3
	bfs	.Lnegative_dividend
	bal	(ra), ___udivrem32
	movd	(r3,r2), (r1,r0)
	popret	ra
.Lnegative_dividend:
	negate32 r3, r2
	bal	(ra), ___udivrem32
	movd	$0, (r1,r0)
	subd	(r3,r2), (r1,r0)
	popret	ra
.Lnegative_divisor:
	negate32 r5, r4
	br	.Ldivisor_ready
END(__modsi3)
