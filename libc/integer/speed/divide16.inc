/* SPDX-License-Identifier: BSD-2-Clause */
/* 16-bit division by a table of reciprocals.  Each routine expands it, to save a call. */
#include "../arithmetic.inc"

/* r1 is a quotient of r2 / r3 that is not too large, and with `once` at most one too small.  Make
   it exact, then expand `finish`, or return at once if there is none. */
.macro correct16 once, remainder, finish
	.ifnc	\remainder, r0
	movw	r1, r0
	.endif
	mulw	r3, r1
	subw	r1, r2
	.ifnc	\remainder, r2
	movw	r2, \remainder
	.endif
	cmpw	r3, \remainder
	.ifnb	\finish
	bhi	.Lexact\@
	.else
	jhi	(ra)
	.if	\once
	beq0w	r3, .Lby_zero		/* no remainder is below 0, so that comes here */
	.endif
	.endif
.Lshort\@:
	subw	r3, \remainder
	.ifnc	\remainder, r0
	addw	$1, r0
	.endif
	.if	!\once
	cmpw	r3, \remainder
	bls	.Lshort\@
	.endif
.Lexact\@:
	\finish
	jump	(ra)
.endm

/* In: r2 and r3.  Out: `remainder` (r0, r1 or r2), and unless that is r0, the quotient in
   r0.  Keeps r3, r5 and r6. */
.macro divide16 remainder, finish
	movzw	r3, (r1,r0)
	cmpw	$255, r3
	blo	.Llarge\@
	addw	r0, r0
	addd	$___small_reciprocals, (r1,r0)
	loadw	0(r1,r0), r0
	muluw	r2, (r1,r0)
	correct16 1, \remainder, \finish
.Lby_zero:
	excp	dvz
	jump	(ra)

	/* Divide by ((b >> k) + 1) << k instead.  That is at most 5 short, at b = 256. */
.Llarge\@:
	movw	$-8, r4
	cmpw	$4095, r3
	blo	.Lscale\@
	ashuw	$-1, r4
	cmpw	$1023, r3
	blo	.Lscale\@
	ashuw	$-1, r4
.Lscale\@:
	lshw	r4, r0
	addw	r0, r0
	addd	$___small_reciprocals + 2, (r1,r0)
	loadw	0(r1,r0), r0
	muluw	r2, (r1,r0)
	lshw	r4, r1
	correct16 0, \remainder, \finish
.endm

/* Divide the magnitudes.  `finish` finds the dividend's sign in r6 and the quotient's in r5,
   each as 0 or -1. */
.macro divide16_signed remainder, finish
	movw	r2, r6
	ashuw	$-15, r6
	negate16_if r6, r2
	movw	r6, r5
	cmpw	$0, r3
	bge	.Lnot_positive\@
.Lmagnitudes\@:
	divide16 \remainder, \finish
.Lnot_positive\@:
	xorw	$-1, r5
	negate16 r3
	bne	.Lmagnitudes\@
	br	.Lby_zero
.endm
