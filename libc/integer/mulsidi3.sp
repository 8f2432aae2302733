/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed a1:a0 = (r3,r2) times b1:b0 = (r5,r4).  Out: r3:r2:r1:r0.  No stack.
   muluw takes a negative word as 2^16 too large, which the subtractions undo. */
#include <machine/routine.h>

FUNC(__mulsidi3)
	movw	r2, r0
	muluw	r5, (r1,r0)		/* a0 * b1 */
	tbit	$15, r5
	bfc	.Llow_product
	subw	r2, r1
.Llow_product:
	movw	r3, r6
	muluw	r4, (r3,r2)		/* a0 * b0 */
	addw	r3, r0
	addcw	$0, r1
	movw	r6, r3
	mulsw	r6, (r6,r5)		/* a1 * b1 */
	tbit	$15, r3
	bfc	.Llast_product
	subw	r4, r5
	subcw	$0, r6
.Llast_product:
	muluw	r4, (r4,r3)		/* a1 * b0 */
	addw	r0, r3
	addcw	r4, r5
	addcw	$0, r6
	movw	r2, r0
	movw	r3, r4
	movxw	r1, (r3,r2)
	addd	(r6,r5), (r3,r2)
	movw	r4, r1
	jump	(ra)
END(__mulsidi3)
