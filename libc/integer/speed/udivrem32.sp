/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned (r3,r2) / (r5,r4).  Out: (r1,r0) = quotient, (r3,r2) = remainder.  Stack: 4 bytes.
   Every estimate is too small, if anything, so no remainder goes negative. */
#include "../arithmetic.inc"

/* r1 is a part of the quotient: take r1 * (r5,r4) from (r3,r2).  Uses (r1,r0). */
.macro take_multiple
	movw	r1, r0
	mulw	r5, r1
	subw	r1, r3
	muluw	r4, (r1,r0)
	subd	(r1,r0), (r3,r2)
.endm

.macro correct_and_return
	restore	2, 7
	cmpd	(r5,r4), (r3,r2)
	jhi	(ra)
.Lshort\@:
	subd	(r5,r4), (r3,r2)
	addd	$1, (r1,r0)
	cmpd	(r5,r4), (r3,r2)
	bls	.Lshort\@
	jump	(ra)
.endm

FUNC(__udivrem32)
ENTRY(__udivsi3)
	cmpw	$0, r5
	beq	.Lnarrow

	/* b >= 2^16, so the quotient has 16 bits, and one estimate is at most 7 short. */
	save	2, 7
	movw	$0, r6
	add_word_zeros r5, r6
	movd	(r5,r4), (r8,r7)
	ashud	r6, (r8,r7)
	lshd	$-8, (r8,r7)
	reciprocal r8, r7, r8, r1, r0
	subb	$15, r6
	movw	r3, r0
	muluw	r8, (r1,r0)
	lshw	r6, r1
	movw	r1, r6
	take_multiple
	movzw	r6, (r1,r0)
	correct_and_return

.Lnarrow:
	movzw	r4, (r1,r0)
	cmpw	$255, r4
	bhs	.Lbyte

	/* 2^8 <= b < 2^16.  With n leading zeros in b, a / b is about a * v * 2^(n - 31). */
	save	2, 7
	lshw	$-8, r0
	count_byte_zeros r6
	movzw	r4, (r8,r7)
	ashud	r6, (r8,r7)
	ashud	$8, (r8,r7)
	reciprocal r8, r7, r8, r1, r0
	subb	$15, r6
	movw	r3, r0
	muluw	r8, (r1,r0)
	lshd	r6, (r1,r0)
	movw	r0, r7
	movw	r1, r5
	mulw	r4, r1
	subw	r1, r3
	muluw	r4, (r1,r0)
	subd	(r1,r0), (r3,r2)
	/* The quotient so far is r5:r7, and the remainder is below 2^18.2 + 2^17. */
	movd	(r3,r2), (r1,r0)
	lshd	$-3, (r1,r0)
	muluw	r8, (r1,r0)
	addb	$3, r6
	lshw	r6, r1
	addw	r1, r7
	addcw	$0, r5
	movw	r1, r0
	muluw	r4, (r1,r0)
	subd	(r1,r0), (r3,r2)
	movw	r7, r0
	movw	r5, r1
	movw	$0, r5
	correct_and_return

	/* b < 2^8.  r5 = 65535 / b; the quotient grows in r6:r3. */
.Lbyte:
	cmpw	$0, r4
	beq	.Lby_zero
	addw	r0, r0
	addd	$___small_reciprocals, (r1,r0)
	loadw	0(r1,r0), r5
	movw	$0, r6
	cmpw	$0, r3
	beq	.Llast_word
	movw	r3, r0
	muluw	r5, (r1,r0)
	movw	r1, r6
	mulw	r4, r1
	subw	r1, r3
	cmpw	r4, r3
	bhi	.Lhigh_exact
	subw	r4, r3
	addw	$1, r6
.Lhigh_exact:
	/* r3 < b, so this estimate leaves less than (b - 1) * b + 2 * b, which fits a word. */
	movw	r2, r0
	muluw	r5, (r1,r0)
	mulw	r5, r3
	addw	r1, r3
	movw	r3, r1
	mulw	r4, r1
	subw	r1, r2
.Llast_word:
	movw	r2, r0
	muluw	r5, (r1,r0)
	movw	r1, r0
	mulw	r4, r1
	subw	r1, r2
	addw	r3, r0
	movw	r6, r1
	movw	$0, r3
	cmpw	r4, r2
	jhi	(ra)
	subw	r4, r2
	addw	$1, r0
	jump	(ra)

.Lby_zero:
	excp	dvz
	jump	(ra)
END(__udivrem32)
