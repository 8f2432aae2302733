/* SPDX-License-Identifier: BSD-2-Clause */
/* 2^23 / i, for i = 128..256, to be interpolated.  A chord beside point i lies at most
   2^21 / (i - 1)^3 above the curve, so each point is lowered by that. */
#include "../arithmetic.inc"

TABLE(__reciprocal_curve)
	.set	.Li, 128
	.rept	129
	.word	((1 << 30) / .Li - (1 << 28) / ((.Li - 1) * (.Li - 1) * (.Li - 1)) - 1) >> 7
	.set	.Li, .Li + 1
	.endr
END_TABLE(__reciprocal_curve)
