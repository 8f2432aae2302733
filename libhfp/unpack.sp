/* SPDX-License-Identifier: BSD-2-Clause */
/* Split both operands.  The caller has run enter_frame.
   Out: (r3,r2), r7, r9 = a's significand (top bit 29), biased exponent and upper word;
	(r5,r4), r8, r10 = b's.
   Given a NaN, returns it, quiet, to the caller's caller. */
#include "hfp.inc"

FUNC(__hfp_unpack)
	movw	$1, r6
.Loperand:
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
	movw	r8, r7
	movw	r10, r9
	movw	r1, r10
	movw	r1, r8
	lshw	$-7, r8
	movzb	r8, r8
	movd	(r1,r0), (r5,r4)
	ashud	$9, (r5,r4)
	beq0w	r8, .Ltiny
	cmpb	$-1, r8
	bne	.Lnormal
	movw	$.Linfinite_exponent, r8
	cmpd	$0, (r5,r4)
	beq	.Lnormal
	orw	$0x40, r1
	popret	$4, r7, ra
.Lsubnormal:
	subw	$1, r8
.Lfind_top:
	addd	(r5,r4), (r5,r4)
	bcc	.Lsubnormal
	br	.Lnormal
.Ltiny:
	cmpd	$0, (r5,r4)
	bne	.Lfind_top
	movw	$.Lzero_exponent, r8
.Lnormal:
	lshd	$-3, (r5,r4)
	orw	$0x2000, r5
	subw	$1, r6
	bcc	.Loperand
	jump	(ra)
END(__hfp_unpack)
