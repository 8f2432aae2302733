/* SPDX-License-Identifier: BSD-2-Clause */
/* The signed or unsigned (r3,r2) as a float.  No stack. */
#include "fast_path.inc"

/* One less than the exponent of a 24-bit integer. */
	.set	.Lexponent, 127 + 23 - 1

FUNC(__floatsisf)
	tbit	$15, r3
	bfc	.Lpositive
	negate32 r3, r2
	movw	$0x100 + .Lexponent, r6
	br	.Lmagnitude
ENTRY(__floatunsisf)
.Lpositive:
	movw	$.Lexponent, r6
.Lmagnitude:
	cmpw	$255, r3
	blo	.Linexact
	.rept	2
	bne0w	r3, .Ltop_byte
	ashud	$8, (r3,r2)
	subb	$8, r6
	.endr
	bne0w	r3, .Ltop_byte
	movd	$0, (r1,r0)
	jump	(ra)
.Ltop_byte:
	movzw	r3, (r1,r0)
	count_byte_zeros r4
	movd	(r3,r2), (r1,r0)
	ashud	r4, (r1,r0)
	subb	r4, r6
	ashuw	$7, r6
	addw	r6, r1
	jump	(ra)

.Linexact:
	movzw	r3, (r1,r0)
	lshw	$-8, r0
	count_byte_zeros r4
	ashud	r4, (r3,r2)
	addb	$8, r6
	subb	r4, r6
	ashuw	$7, r6
	movd	(r3,r2), (r1,r0)
	lshd	$-8, (r1,r0)
	addw	r6, r1
	addb	r2, r2
	jcc	(ra)
	addd	$1, (r1,r0)
	cmpb	$0, r2
	return_tie_to_even
END(__floatsisf)
