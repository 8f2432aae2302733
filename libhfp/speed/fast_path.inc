/* SPDX-License-Identifier: BSD-2-Clause */
/* Pieces of the fast paths, which take normal operands to a normal result. */
#include "../hfp.inc"

/* Bit 8 of `out` = the sign, and its low byte = the exponent, of the upper word `high`. */
.macro sign_and_exponent high, out
	movw	\high, \out
	lshw	$-7, \out
.endm

/* Turn an upper word into the top byte of the significand. */
.macro reveal_top_bit high
	orw	$0x80, \high
	movzb	\high, \high
.endm

/* r6 and r0 = the sign and the exponent - 64 of a and b.  Go to `other` unless both exponents
   are in 64..189, where no product or quotient can leave the normal range. */
.macro moderate_exponents other
	sign_and_exponent r3, r6
	subb	$64, r6
	cmpb	$125, r6
	blo	\other
	sign_and_exponent r5, r0
	subb	$64, r0
	cmpb	$125, r0
	blo	\other
.endm

/* r6 and r0 = the sign and the exponent of a and b.  Go to `general` for an infinity or a NaN,
   or else to `tiny` for a zero or a subnormal. */
.macro normal_exponents general, tiny
	sign_and_exponent r3, r6
	sign_and_exponent r5, r0
	cmpb	$-1, r6
	beq	\general
	cmpb	$-1, r0
	beq	\general
	cmpb	$0, r6
	beq	\tiny
	cmpb	$0, r0
	beq	\tiny
.endm

/* Set Z if (high,low) is a zero.  Leaves twice its bits in (r1,r0). */
.macro test_zero high, low
	movd	(\high,\low), (r1,r0)
	addd	(r1,r0), (r1,r0)
	cmpd	$0, (r1,r0)
.endm

/* With (r1,r0) = 0, return the zero that has the sign of a * b. */
.macro return_signed_zero
	xorw	r5, r3
	andw	$0x8000, r3
	movw	r3, r1
	jump	(ra)
.endm

/* (r1,r0) was rounded up.  Return it, made even if Z says that this was a tie. */
.macro return_tie_to_even
	jne	(ra)
	andw	$-2, r0
	jump	(ra)
.endm
