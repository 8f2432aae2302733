/* SPDX-License-Identifier: BSD-2-Clause */
/* The leading zeros of r2.  Out: r0.  No stack. */
#include "../arithmetic.inc"

FUNC(__clzhi2)
	movw	$0, r4
	add_word_zeros r2, r4
	movw	r4, r0
	jump	(ra)
END(__clzhi2)
