/* SPDX-License-Identifier: BSD-2-Clause */
/* The bytes of (r3,r2), reversed, in (r1,r0).  In C, GCC would make this a call of itself. */
#include "bswap.inc"

FUNC(__bswapsi2)
	swap_bytes r3, r0
	swap_bytes r2, r1
	jump	(ra)
END(__bswapsi2)
