/* SPDX-License-Identifier: BSD-2-Clause */
/* The trailing zeros of (r3,r2), or for __ctzhi2 of r2.  Out: r0.  No stack. */
#include "arithmetic.inc"

/* A de Bruijn sequence: its top four bits differ after each shift to the left. */
	.set	.Lsequence, 0x09af

FUNC(__ctzsi2)
	movw	$0, r4
	bne0w	r2, .Lcount
	movw	r3, r2
	movw	$16, r4
	br	.Lword
ENTRY(__ctzhi2)
	movw	$0, r4
.Lword:
	movw	$16, r0
	beq0w	r2, .Lsum
.Lcount:
	movd	$0, (r1,r0)
	subw	r2, r0
	andw	r2, r0
	mulw	$.Lsequence, r0
	lshw	$-12, r0
	addd	$.Lshifts, (r1,r0)
	loadb	0(r1,r0), r0
.Lsum:
	addb	r4, r0
	movzb	r0, r0
	jump	(ra)
END(__ctzsi2)

	.section .rdata_1.__ctzsi2, "a", @progbits
.Lshifts:
	.irp	top, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	.irp	shift, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	.if	(((.Lsequence << \shift) >> 12) & 15) == \top
	.byte	\shift
	.endif
	.endr
	.endr
