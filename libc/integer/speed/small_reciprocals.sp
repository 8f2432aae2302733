/* SPDX-License-Identifier: BSD-2-Clause */
/* 65535 / b, for b = 1..256, after a filler for 0.  A 16-bit value times an entry, over 65536,
   is the quotient or one less. */
#include "../arithmetic.inc"

TABLE(__small_reciprocals)
	.word	0
	.set	.Lb, 1
	.rept	256
	.word	65535 / .Lb
	.set	.Lb, .Lb + 1
	.endr
END_TABLE(__small_reciprocals)
