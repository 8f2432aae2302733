/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned 64-bit division; see divide64.inc.  Stack: 20 bytes.
   Both operands move left by s bits, until the divisor's top 32 bits, d, fill (r9,r8).  Long
   division by d then gives 16 bits a step. */
#include "../divide64.inc"

/* (r9,r8) != 0 is the divisor's top half.  Out: (r9,r8) <<= s; r5:...:r0 = dividend << s;
   r11 and the spare byte = s; r10 = s - 31. */
.macro normalise
	movw	$0, r11
	movw	r9, r10
	bne0w	r10, .Lcount\@
	movw	$16, r11
	movw	r8, r10
.Lcount\@:
	add_word_zeros r10, r11
	storb	r11, .Lspare_byte(sp)
	ashud	r11, (r9,r8)
	movw	$-31, r10
	addw	r11, r10
	movd	(r3,r2), (r1,r0)
	ashud	r11, (r1,r0)
	lshd	$-1, (r3,r2)
	lshd	r10, (r3,r2)
	movd	(r5,r4), (r7,r6)
	ashud	r11, (r7,r6)
	addd	(r7,r6), (r3,r2)
	lshd	$-1, (r5,r4)
	lshd	r10, (r5,r4)
.endm

/* r11 = 2^47 / d, a little low. */
.macro invert
	movd	(r9,r8), (r11,r10)
	lshd	$-8, (r11,r10)
	reciprocal r11, r10, r11, r7, r6
.endm

/* top:middle < d.  Out: top = top:middle:bottom / d, and middle:bottom = the remainder. */
.macro digit top, middle, bottom
	movw	$0, r10
	beq0w	\top, .Lraise\@
	movw	\top, r6
	muluw	r11, (r7,r6)
	lshd	$-15, (r7,r6)
	movw	r6, r10
	muluw	r9, (r7,r6)
	subd	(r7,r6), (\top,\middle)
	movw	r10, r6
	muluw	r8, (r7,r6)
	subd	(r7,r6), (\middle,\bottom)
	subcw	$0, \top
	/* The estimate is at most 7 short.  Go one too far, which leaves -1 in `top`. */
.Lraise\@:
	adduw	$1, r10
	subw	r8, \bottom
	subcw	r9, \middle
	subcw	$0, \top
	bcc	.Lraise\@
	addd	(r9,r8), (\middle,\bottom)
	addw	r10, \top
.endm

FUNC(__udivdi3)
	movw	$0, r6
ENTRY(__divide64)
	save	8, 6
	loadd	.Ldivisor_high(sp), (r9,r8)
	cmpd	$0, (r9,r8)
	bne	.Lwide_divisor
	loadd	.Ldivisor_low(sp), (r9,r8)
	cmpd	$0, (r5,r4)
	beq	.Lboth_narrow
	cmpd	$0, (r9,r8)
	beq	.Lboth_narrow

	normalise
	invert
	/* In fixed-point and modular arithmetic, the quotient's upper half is 0. */
	cmpd	$0, (r5,r4)
	bne	.Lupper_half
	cmpd	(r9,r8), (r3,r2)
	bhi	.Llower_half
.Lupper_half:
	digit	r5, r4, r3
	digit	r4, r3, r2
.Llower_half:
	digit	r3, r2, r1
	digit	r2, r1, r0
	loadb	.Lspare_byte(sp), r6
	negate16 r6
	lshd	r6, (r1,r0)
	movd	(r1,r0), (r9,r8)
.Lnarrow_remainder:
	movd	$0, (r11,r10)
.Ldeliver:
	deliver64

	/* This also raises DVZ. */
.Lboth_narrow:
	movd	(r9,r8), (r5,r4)
	movd	(ra), (r12)
	.cfi_register 14, 12
	bal	(ra), ___udivrem32
	movd	(r12), (ra)
	.cfi_restore 14
	movd	(r3,r2), (r9,r8)
	movd	(r1,r0), (r3,r2)
	movd	$0, (r5,r4)
	br	.Lnarrow_remainder

	/* Leave out the low 32 bits of both shifted operands: the dividend's in r12, the divisor's
	   on the stack.  The quotient q is then right, or one too large. */
.Lwide_divisor:
	normalise
	loadd	.Ldivisor_low(sp), (r12)
	movd	(r12), (r7,r6)
	lshd	$-1, (r7,r6)
	lshd	r10, (r7,r6)
	addd	(r7,r6), (r9,r8)
	ashud	r11, (r12)
	stord	(r12), .Ldivisor_low(sp)
	movd	(r1,r0), (r12)
	invert
	digit	r5, r4, r3
	digit	r4, r3, r2
	movd	(r3,r2), (r11,r10)
	movd	(r5,r4), (r3,r2)
	movd	$0, (r5,r4)
	/* What was left out takes less than q from the remainder (r11,r10). */
	loadb	.Lrequest(sp), r6
	lshb	$-.Lreturn_remainder, r6
	bne0b	r6, .Lfull_remainder
	cmpd	(r3,r2), (r11,r10)
	bls	.Ldeliver

.Lfull_remainder:
	stord	(r9,r8), .Ldivisor_high(sp)
	movd	(r12), (r9,r8)
	movd	(r3,r2), (r12)
	loadd	.Ldivisor_low(sp), (r5,r4)
	save_ra
	bal	(ra), ___umulsidi3
	restore_ra
	subd	(r1,r0), (r9,r8)
	subcw	r2, r10
	subcw	r3, r11
	bcc	.Lshift_back
	addd	$-1, (r12)
	loadd	.Ldivisor_low(sp), (r1,r0)
	loadd	.Ldivisor_high(sp), (r3,r2)
	addd	(r1,r0), (r9,r8)
	addcw	r2, r10
	addcw	r3, r11
.Lshift_back:
	loadb	.Lspare_byte(sp), r6
	negate16 r6
	movd	(r11,r10), (r1,r0)
	lshd	r6, (r11,r10)
	lshd	r6, (r9,r8)
	addb	$31, r6
	ashud	$1, (r1,r0)
	ashud	r6, (r1,r0)
	addd	(r1,r0), (r9,r8)
	movd	(r12), (r3,r2)
	movd	$0, (r5,r4)
	br	.Ldeliver
END(__udivdi3)
