/* SPDX-License-Identifier: BSD-2-Clause */
/* All 64-bit division goes through __divide64.
   In: r5:r4:r3:r2 = dividend; 0(sp) = divisor, which is overwritten; r6 = a set of these bits.
   Out: r3:r2:r1:r0. */
#include "arithmetic.inc"

	.set	.Lnegate_quotient, 0
	.set	.Lnegate_remainder, 1
	.set	.Lreturn_remainder, 2
	.set	.Lstore_remainder, 3	/* through the pointer at 8(sp), unless that is null */

/* The frame of __divide64, which saves r6 to r12. */
	.set	.Lrequest, 0
	.set	.Lspare_byte, 1
	.set	.Ldivisor_low, 16
	.set	.Ldivisor_high, 20
	.set	.Lremainder_pointer, 24

/* Do what was requested with the quotient r5:r4:r3:r2 and the remainder r11:r10:r9:r8. */
.macro deliver64
	loadb	.Lrequest(sp), r6
	bne0b	r6, .Lspecial
.Lreturn_quotient:
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
.Lreturn:
	.cfi_remember_state
	restore	8, 6
	jump	(ra)
	.cfi_restore_state
.Lspecial:
	tbit	$.Lnegate_quotient, r6
	bfc	.Lquotient_signed
	negate64 r5, r4, r3, r2
.Lquotient_signed:
	cmpb	$1 << .Lreturn_remainder, r6
	bhi	.Lreturn_quotient
	tbit	$.Lnegate_remainder, r6
	bfc	.Lremainder_signed
	negate64 r11, r10, r9, r8
.Lremainder_signed:
	tbit	$.Lstore_remainder, r6
	bfs	.Lstore
	movd	(r9,r8), (r1,r0)
	movd	(r11,r10), (r3,r2)
	br	.Lreturn
.Lstore:
	loadd	.Lremainder_pointer(sp), (r1,r0)
	cmpd	$0, (r1,r0)
	beq	.Lreturn_quotient
	stord	(r9,r8), 0(r1,r0)
	stord	(r11,r10), 4(r1,r0)
	br	.Lreturn_quotient
.endm
