/* SPDX-License-Identifier: BSD-2-Clause */
/* __hfp_pack: round (r3,r2) * 2^(r4 - 127 - 31) to a float, with the sign in bit 15 of r5.
   An inexact significand has bit 0 set and at least 26 bits.  No stack.
   __hfp_finish first leaves the frame of enter_frame, and takes the sign from r9. */
#include "hfp.inc"

FUNC(__hfp_finish)
	.cfi_remember_state
	describe_frame
	movw	r9, r5
	pop	$4, r7, ra
	.cfi_restore_state
ENTRY(__hfp_pack)
	movd	$0, (r1,r0)
	cmpd	$0, (r3,r2)
	beq	.Lsign
	br	.Lcheck_top
.Lraise:
	addd	(r3,r2), (r3,r2)
.Lcheck_top:
	subw	$1, r4
	tbit	$15, r3
	bfc	.Lraise

	/* r4 is one less than the exponent: the significand's top bit will add that. */
	movw	$0x7f80, r1
	cmpw	$253, r4
	blt	.Lsign
	movw	$-1, r6
	cmpw	$0, r4
	ble	.Lround
	addw	r4, r6
	movw	$0, r4
.Lround:
	shift_sticky r6, r3, r2
	/* Seven bits are to go.  Adding just under half, and the last bit kept, breaks ties to even. */
	tbit	$7, r2
	movd	$0x3f, (r1,r0)
	sfs	r6
	addw	r6, r0
	addd	(r3,r2), (r1,r0)
	lshd	$-7, (r1,r0)
	ashuw	$7, r4
	addw	r4, r1
.Lsign:
	andw	$0x8000, r5
	orw	r5, r1
	jump	(ra)
END(__hfp_finish)
