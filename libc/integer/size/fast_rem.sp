/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed r2 % r3.  Out: r0.  Stack: 8 bytes. */
#include "../arithmetic.inc"

FUNC(_fast_rem)
	save_ra
	bal	(ra), ___divrem16
	movw	r1, r0
	popret	ra
END(_fast_rem)
