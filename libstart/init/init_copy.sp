/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine for __init_table: copies a range, byte by byte. */
#include <machine/routine.h>

FUNC(__init_copy)
.Lnext:
	loadb	0(r1,r0), r6
	storb	r6, 0(r3,r2)
	addd	$1, (r1,r0)
	addd	$1, (r3,r2)
	cmpd	(r3,r2), (r5,r4)
	bne	.Lnext
	jump	(ra)
END(__init_copy)
