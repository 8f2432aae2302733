/* SPDX-License-Identifier: BSD-2-Clause */
/* a + b and a - b.  No stack on the fast path.
   The smaller operand's significand is aligned and added into the packed larger operand, which
   is the result unless that disturbs its exponent. */
#include "fast_path.inc"

/* (r3,r2) is the smaller significand, with its sign, and -r6 the difference of the exponents.
   Out: (r1,r0) = the sum; r6 = its upper word before; bits 30..0 of (r3,r2) = the fraction that
   was shifted out; r4 != 0 if the exponent moved. */
.macro align_and_add
	movd	(r3,r2), (r5,r4)
	ashud	r6, (r5,r4)
	addw	$31, r6
	ashud	r6, (r3,r2)
	movw	r1, r6
	addd	(r5,r4), (r1,r0)
	movw	r1, r4
	xorw	r6, r4
	lshw	$-7, r4
.endm

.macro round_and_return
	tbit	$14, r3
	jfc	(ra)
	addd	$1, (r1,r0)
	ashud	$2, (r3,r2)
	cmpd	$0, (r3,r2)
	return_tie_to_even
.endm

FUNC(__subsf3)
	xorw	$0x8000, r5
ENTRY(__addsf3)
	movd	(r5,r4), (r1,r0)
	movw	r3, r6
	xorw	r5, r6
	tbit	$15, r6
	bfs	.Lsigns_differ
	cmpd	(r3,r2), (r5,r4)
	bls	.Ladd
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
.Ladd:
	/* (r1,r0) is the larger and (r3,r2) the smaller. */
	sign_and_exponent r1, r4
	sign_and_exponent r3, r6
	cmpb	$0, r6
	beq	.Lrare
	cmpb	$253, r4
	blo	.Lrare
	subw	r4, r6
	cmpw	$-31, r6
	jgt	(ra)
	reveal_top_bit r3
	align_and_add
	bne0w	r4, .Lcarried
	round_and_return

	/* The sum of the significands has 25 bits: halve it, and its top bit raises the exponent. */
.Lcarried:
	andw	$0xff80, r6
	subw	r6, r1
	addw	$0x80, r1
	tbit	$0, r0
	lshd	$-1, (r1,r0)
	adduw	r6, r1
	jfc	(ra)
	addd	$1, (r1,r0)
	ashud	$1, (r3,r2)
	cmpd	$0, (r3,r2)
	return_tie_to_even

	/* (r1,r0), with the exponent r4, is the larger.  Only adding a zero is worth a short cut. */
.Lrare:
	cmpb	$-1, r4
	beq	.Lgeneral
	movd	(r3,r2), (r5,r4)
	addd	(r5,r4), (r5,r4)
	cmpd	$0, (r5,r4)
	bne	.Lgeneral
	cmpd	$0x80000000, (r1,r0)
	jne	(ra)
	movw	r3, r1
	jump	(ra)
.Lgeneral:
	movd	(r1,r0), (r5,r4)
	br	___hfp_add

.Lsigns_differ:
	xorw	$0x8000, r5
	cmpd	(r3,r2), (r5,r4)
	bls	.Lsubtract
	movd	(r1,r0), (r5,r4)
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
.Lsubtract:
	sign_and_exponent r1, r4
	sign_and_exponent r3, r6
	cmpb	$24, r6			/* so that no cancellation ends subnormal */
	bhs	.Lrare
	cmpb	$-1, r4
	beq	.Lrare
	movzb	r4, r4
	movzb	r6, r6
	subw	r4, r6
	cmpw	$-31, r6
	jgt	(ra)
	reveal_top_bit r3
	negate32 r3, r2
	align_and_add
	bne0w	r4, .Lborrowed
	round_and_return

	/* The difference has lost its top bit.  r6 becomes what to add to it once it has one. */
.Lborrowed:
	andw	$0xff80, r6
	subw	$0x100, r6
	andw	$0x7f, r1
	ashud	$1, (r3,r2)
	addd	(r3,r2), (r3,r2)
	addcw	r0, r0
	addcw	r1, r1
	tbit	$7, r1
	bfc	.Lcancelled
	addw	r6, r1
	addd	(r3,r2), (r3,r2)
	jcc	(ra)
	addd	$1, (r1,r0)
	cmpd	$0, (r3,r2)
	return_tie_to_even

	/* More than one bit went, so the exponents were at most 1 apart and the result is exact. */
.Lcancelled:
	bne0w	r1, .Lraise_bit
	cmpw	$0, r0
	jeq	(ra)
	ashud	$8, (r1,r0)
	subw	$8 << 7, r6
	tbit	$7, r1
	bfc	.Lcancelled
	addw	r6, r1
	jump	(ra)
.Lraise_bit:
	addd	(r1,r0), (r1,r0)
	subw	$1 << 7, r6
	tbit	$7, r1
	bfc	.Lraise_bit
	addw	r6, r1
	jump	(ra)
END(__subsf3)
