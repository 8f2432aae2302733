/* SPDX-License-Identifier: BSD-2-Clause */
/* a3:a2:a1:a0 = r5:r4:r3:r2 times b3:b2:b1:b0 at 0(sp).  Out: r3:r2:r1:r0.  No stack. */
#include <machine/routine.h>

FUNC(__muldi3)
	/* The products that reach only the upper half, summed in (r1,r0), then in (r5,r4). */
	loadd	0(sp), (r1,r0)
	mulw	r0, r5			/* a3 * b0 */
	mulw	r4, r1			/* a2 * b1 */
	addw	r1, r5
	muluw	r4, (r1,r0)		/* a2 * b0 */
	addw	r5, r1
	loadd	4(sp), (r5,r4)
	mulw	r2, r5			/* a0 * b3 */
	addw	r5, r1
	movw	r4, r5
	mulw	r3, r5			/* a1 * b2 */
	addw	r5, r1
	muluw	r2, (r5,r4)		/* a0 * b2 */
	addd	(r5,r4), (r1,r0)
	loadw	2(sp), r6
	movw	r6, r4
	muluw	r3, (r5,r4)		/* a1 * b1 */
	addd	(r1,r0), (r5,r4)

	movw	r6, r0
	muluw	r2, (r1,r0)		/* a0 * b1 */
	movw	r0, r6
	addw	r1, r4
	addcw	$0, r5
	movw	r2, r0
	loadw	0(sp), r2
	muluw	r2, (r1,r0)		/* a0 * b0 */
	muluw	r3, (r3,r2)		/* a1 * b0, with room for a carry */
	addw	r6, r1
	addcw	$0, r3
	addw	r2, r1
	addcw	r3, r4
	addcw	$0, r5
	movd	(r5,r4), (r3,r2)
	jump	(ra)
END(__muldi3)
