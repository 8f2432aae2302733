/* SPDX-License-Identifier: BSD-2-Clause */
/* The signed or unsigned (r3,r2) as a float.  No stack. */
#include "../hfp.inc"

FUNC(__floatsisf)
	movw	r3, r5
	tbit	$15, r3
	bfc	.Lmagnitude
	negate32 r3, r2
	br	.Lmagnitude
ENTRY(__floatunsisf)
	movw	$0, r5
.Lmagnitude:
	movw	$127 + 31, r4
	br	___hfp_pack
END(__floatsisf)
