/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned r2 % r3.  Out: r0.  Stack: 4 bytes. */
#include "../arithmetic.inc"

FUNC(_fast_urem)
	save_ra
	bal	(ra), ___udivrem16
	movw	r1, r0
	popret	ra
END(_fast_urem)
