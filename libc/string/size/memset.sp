/* SPDX-License-Identifier: BSD-2-Clause */
/* void *memset(void *to, int c, size_t bytes)
   In: (r3,r2) = to, r4 = c, 0(sp) = bytes.  No stack.
   (r1,r0) moves down from the end, and so finishes as the result. */
#include <machine/routine.h>

FUNC(memset)
	movzb	r4, r4
	mulw	$0x0101, r4
	movw	r4, r5
	loadd	0(sp), (r1,r0)
	movw	r0, r6
	andw	$3, r6
	addd	(r3,r2), (r1,r0)
.Lbyte:
	beq0w	r6, .Ltest
	addd	$-1, (r1,r0)
	storb	r4, 0(r1,r0)
	addw	$-1, r6
	br	.Lbyte
.Ldouble:
	addd	$-4, (r1,r0)
	stord	(r5,r4), 0(r1,r0)
.Ltest:
	cmpd	(r3,r2), (r1,r0)
	bne	.Ldouble
	jump	(ra)
END(memset)
