/* SPDX-License-Identifier: BSD-2-Clause */
/* The leading zeros of (r3,r2).  Out: r0.  No stack. */
#include "../arithmetic.inc"

FUNC(__clzsi2)
	movw	$0, r4
	cmpw	$0, r3
	beq	.Llow_word
.Lcount:
	add_word_zeros r3, r4
	movw	r4, r0
	jump	(ra)
.Llow_word:
	movw	r2, r3
	movw	$16, r4
	br	.Lcount
END(__clzsi2)
