/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned a1:a0 = (r3,r2) times b1:b0 = (r5,r4).  Out: r3:r2:r1:r0.  No stack. */
#include <machine/routine.h>

FUNC(__umulsidi3)
	movw	r2, r0
	muluw	r4, (r1,r0)		/* a0 * b0 */
	movw	r3, r6
	muluw	r5, (r3,r2)		/* a0 * b1, with room for a word more */
	addw	r1, r2
	addcw	$0, r3
	movw	r5, r1
	muluw	r6, (r5,r4)		/* a1 * b0 */
	addd	(r3,r2), (r5,r4)
	movw	r1, r2
	muluw	r6, (r3,r2)		/* a1 * b1 */
	addcw	$0, r3
	movw	r4, r1
	addw	r5, r2
	addcw	$0, r3
	jump	(ra)
END(__umulsidi3)
