/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine for __init_table: copies a range of 128 bytes or more, 32 bytes a turn.
   The range and its image start both even or both odd.  The first and last bytes are copied
   alone, which leaves even addresses, and the last block overlaps the one before it. */
#include <machine/routine.h>

#define BLOCK_BYTES 32
#define last_block ra

/* From (r1,r0) to (r7,r6), advancing both. */
.macro	copy_block
	.rept	BLOCK_BYTES / 16
	loadmp	$8
	stormp	$8
	.endr
.endm

FUNC(__init_copy_blocks)
	push	ra
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset ra, 0
	loadb	0(r1,r0), r6
	storb	r6, 0(r3,r2)

	/* The last byte's image is at image + (end - 1 - start). */
	addd	$-1, (r5,r4)
	movd	(r5,r4), (r9,r8)
	subd	(r3,r2), (r9,r8)
	addd	(r1,r0), (r9,r8)
	loadb	0(r9,r8), r6
	storb	r6, 0(r5,r4)

	addd	$1 - BLOCK_BYTES, (r5,r4)
	andw	$-2, r4
	movd	(r5,r4), (last_block)
	addd	$1, (r1,r0)
	andw	$-2, r0
	addd	$1, (r3,r2)
	andw	$-2, r2
	movd	(r3,r2), (r7,r6)
.Lnext:
	copy_block
	cmpd	(last_block), (r7,r6)
	bhi	.Lnext

	/* Step both back by the overshoot. */
	subd	(last_block), (r7,r6)
	subd	(r7,r6), (r1,r0)
	movd	(last_block), (r7,r6)
	copy_block
	popret	ra
END(__init_copy_blocks)
