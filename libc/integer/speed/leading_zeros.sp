/* SPDX-License-Identifier: BSD-2-Clause */
/* The number of leading zeros in each byte value. */
#include "../arithmetic.inc"

TABLE(__leading_zeros)
	.byte	8
	.irp	zeros, 7, 6, 5, 4, 3, 2, 1, 0
	.fill	128 >> \zeros, 1, \zeros
	.endr
END_TABLE(__leading_zeros)
