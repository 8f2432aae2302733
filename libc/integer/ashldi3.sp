/* SPDX-License-Identifier: BSD-2-Clause */
/* r5:r4:r3:r2 shifted left by the count n at 0(sp), 0..63.  Out: r3:r2:r1:r0.  No stack. */
#include <machine/routine.h>

FUNC(__ashldi3)
	loadw	0(sp), r6
	tbit	$5, r6
	bfs	.Lwhole_half
	movd	(r3,r2), (r1,r0)
	ashud	r6, (r1,r0)
	ashud	r6, (r5,r4)
	/* The bits that cross move right by 32 - n, in two steps since n may be 0. */
	subw	$31, r6
	lshd	$-1, (r3,r2)
	lshd	r6, (r3,r2)
	addd	(r5,r4), (r3,r2)
	jump	(ra)
.Lwhole_half:
	subw	$32, r6
	ashud	r6, (r3,r2)
	movd	$0, (r1,r0)
	jump	(ra)
END(__ashldi3)
