/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned (r3,r2) % (r5,r4).  Out: (r1,r0). */
#include "arithmetic.inc"

FUNC(__umodsi3)
	save_ra
	bal	(ra), ___udivrem32
	movd	(r3,r2), (r1,r0)
	popret	ra
END(__umodsi3)
