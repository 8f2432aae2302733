/* SPDX-License-Identifier: BSD-2-Clause */
/* Functions whose costs are easy to count.  The numbers are CR16C model cycles. */
#include <machine/routine.h>

FUNC(leaf)
	addw	$1, r0		/* 1 */
	jump	(ra)		/* 3 */
END(leaf)

/* r2 times round the loop, then a tail call: 9 r2 + 12, with the 4 of leaf. */
FUNC(looper)
	push	$1, r7		/* 2 */
1:	mulw	r2, r7		/* 4 */
	subw	$1, r2		/* 1 */
	cmpw	$0, r2		/* 1 */
	bne	1b		/* 3, or 1 */
	pop	$1, r7		/* 2 */
	movd	$_leaf@c:l, (r1,r0)	/* 3 */
	jump	(r1,r0)		/* 3 */
END(looper)

/* Returns early if r2 is 0: 4 cycles, or else 6. */
FUNC(early)
	cmpw	$0, r2		/* 1 */
	jeq	(ra)		/* 3, or 1 */
	addw	$1, r0		/* 1 */
	jump	(ra)		/* 3 */
END(early)

FUNC(main)
	push	$2, r7, ra
	movw	$1, r2
	bal	(ra), _looper
	movw	$4, r2
	bal	(ra), _looper
	bal	(ra), _leaf
	bal	(ra), _early
	movw	$1, r2
	bal	(ra), _early
	movw	$0, r0
	popret	$2, r7, ra
END(main)
