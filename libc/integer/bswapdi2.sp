/* SPDX-License-Identifier: BSD-2-Clause */
/* The bytes of r5:r4:r3:r2, reversed, in r3:r2:r1:r0. */
#include "bswap.inc"

FUNC(__bswapdi2)
	swap_bytes r5, r0
	swap_bytes r4, r1
	movw	r2, r4
	swap_bytes r3, r2
	swap_bytes r4, r3
	jump	(ra)
END(__bswapdi2)
