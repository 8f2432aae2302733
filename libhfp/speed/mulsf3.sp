/* SPDX-License-Identifier: BSD-2-Clause */
/* a * b.  No stack on the fast path. */
#include "fast_path.inc"

FUNC(__mulsf3)
	moderate_exponents .Lextreme
	addw	r0, r6
.Lmultiply:
	/* r6 = the sign, and one less than the exponent of a product below 2. */
	ashuw	$7, r6
	reveal_top_bit r3
	reveal_top_bit r5
	/* (r3,r2) = the top 32 of 48 bits.  Z says, until the end, that the other 16 are zero. */
	movw	r2, r0
	muluw	r4, (r1,r0)
	cmpw	$0, r0
	movw	r3, r0
	muluw	r5, (r3,r2)
	mulw	r0, r5
	addw	r1, r2
	addcw	r5, r3
	muluw	r0, (r5,r4)
	addd	(r5,r4), (r3,r2)
	movd	(r3,r2), (r1,r0)
	tbit	$15, r3
	bfs	.Ltwo_or_more
	lshd	$-7, (r1,r0)
	addw	r6, r1
	tbit	$6, r2
	jfc	(ra)
	addd	$1, (r1,r0)
	jne	(ra)
	ashub	$2, r2
.Lperhaps_tie:
	cmpb	$0, r2
	return_tie_to_even
.Ltwo_or_more:
	lshd	$-8, (r1,r0)
	addw	$0x80, r6
	addw	r6, r1
	addb	r2, r2
	jcc	(ra)
	addd	$1, (r1,r0)
	jne	(ra)
	br	.Lperhaps_tie

.Lextreme:
	normal_exponents .Lgeneral, .Ltiny
	movzb	r6, r1
	addw	r0, r6
	subw	$128, r6
	movzb	r0, r0
	addw	r0, r1
	subw	$128, r1
	cmpw	$252, r1
	bhs	.Lmultiply
.Lgeneral:
	br	___hfp_multiply
.Ltiny:
	test_zero r3, r2
	beq	.Lzero
	test_zero r5, r4
	bne	.Lgeneral
.Lzero:
	return_signed_zero
END(__mulsf3)
