/* SPDX-License-Identifier: BSD-2-Clause */
/* a / b.  Stack: 4 bytes on the fast path.
   With the significands A and B, and v about 2^39 / B, two estimates give 15 and 9 bits. */
#include "fast_path.inc"

/* (r3,r2) = ((r3,r2) << bits) - r1 * B, modulo 2^32; the true value is that small. */
.macro take_multiple bits
	ashud	$\bits, (r3,r2)
	movw	r1, r0
	mulw	r5, r1
	subw	r1, r3
	muluw	r4, (r1,r0)
	subd	(r1,r0), (r3,r2)
.endm

FUNC(__divsf3)
	moderate_exponents .Lextreme
	subw	r0, r6
.Ldivide:
	addw	$126, r6
	reveal_top_bit r3
	reveal_top_bit r5
	cmpd	(r5,r4), (r3,r2)
	bls	.Lat_least_one
	addd	(r3,r2), (r3,r2)
	subw	$1, r6
.Lat_least_one:
	ashuw	$7, r6
	save	2, 7
	movw	r4, r7
	reciprocal r5, r7, r8, r1, r0

	/* r7 = 2^14 * A / B, at most 4.3 short, which leaves a remainder below 2^27. */
	movd	(r3,r2), (r1,r0)
	lshd	$-9, (r1,r0)
	muluw	r8, (r1,r0)
	movw	r1, r7
	take_multiple 14

	/* r8 = 2^9 * remainder / B, at most 1.4 short. */
	movd	(r3,r2), (r1,r0)
	lshd	$-11, (r1,r0)
	muluw	r8, (r1,r0)
	lshw	$-3, r1
	movw	r1, r8
	take_multiple 9

	/* Add one if the remainder is over B / 2.  A normal quotient is never a tie. */
	movzw	r7, (r1,r0)
	ashud	$9, (r1,r0)
	addd	(r3,r2), (r3,r2)
	subd	(r3,r2), (r5,r4)
	addcw	r8, r0
	addcw	r6, r1
	restore	2, 7
	jump	(ra)

.Lextreme:
	normal_exponents .Lgeneral, .Ltiny
	movzb	r6, r1
	subw	r0, r6
	movzb	r0, r0
	subw	r0, r1
	addw	$125, r1
	cmpw	$252, r1
	bhs	.Ldivide
.Lgeneral:
	br	___hfp_divide
.Ltiny:
	test_zero r5, r4
	beq	.Lgeneral
	test_zero r3, r2
	bne	.Lgeneral
	return_signed_zero
END(__divsf3)
