/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine for __init_table: clears a range, byte by byte. */
#include <machine/routine.h>

FUNC(__init_clear)
.Lnext:
	storb	$0, 0(r3,r2)
	addd	$1, (r3,r2)
	cmpd	(r3,r2), (r5,r4)
	bne	.Lnext
	jump	(ra)
END(__init_clear)
