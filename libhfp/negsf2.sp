/* SPDX-License-Identifier: BSD-2-Clause */
/* -a.  No stack. */
#include "hfp.inc"

FUNC(__negsf2)
	movd	(r3,r2), (r1,r0)
	xorw	$0x8000, r1
	jump	(ra)
END(__negsf2)
