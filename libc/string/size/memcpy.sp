/* SPDX-License-Identifier: BSD-2-Clause */
/* void *memcpy(void *to, const void *from, size_t bytes)
   In: (r3,r2) = to, (r5,r4) = from, 0(sp) = bytes.  Stack: 8 bytes. */
#include <machine/routine.h>

FUNC(memcpy)
	push	$2, r2, ra
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset 14, 4
	loadd	8(sp), (ra)
	addd	(r5,r4), (ra)	/* the end of the source */
	br	.Ltest
.Lbyte:
	loadb	0(r5,r4), r0
	addd	$1, (r5,r4)
	storb	r0, 0(r3,r2)
	addd	$1, (r3,r2)
.Ltest:
	cmpd	(ra), (r5,r4)
	bne	.Lbyte
	popret	$2, r0, ra
END(memcpy)
