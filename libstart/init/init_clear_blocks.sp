/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine for __init_table: clears a range of 128 bytes or more, 64 bytes a turn, with no stack.
   The first and last bytes are cleared alone, which leaves even addresses, and the last block
   overlaps the one before it. */
#include <machine/routine.h>

#define BLOCK_BYTES 64
#define last_block r1,r0

/* At (r7,r6), advancing it. */
.macro	clear_block
	.rept	BLOCK_BYTES / 16
	stormp	$8
	.endr
.endm

FUNC(__init_clear_blocks)
	storb	$0, 0(r3,r2)
	addd	$-1, (r5,r4)
	storb	$0, 0(r5,r4)

	addd	$1 - BLOCK_BYTES, (r5,r4)
	andw	$-2, r4
	movd	(r5,r4), (last_block)
	addd	$1, (r3,r2)
	andw	$-2, r2
	movd	(r3,r2), (r7,r6)
	movd	$0, (r3,r2)
	movd	$0, (r5,r4)
	movd	$0, (r9,r8)
	movd	$0, (r11,r10)
.Lnext:
	clear_block
	cmpd	(last_block), (r7,r6)
	bhi	.Lnext

	movd	(last_block), (r7,r6)
	clear_block
	jump	(ra)
END(__init_clear_blocks)
