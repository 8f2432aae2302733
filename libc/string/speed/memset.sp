/* SPDX-License-Identifier: BSD-2-Clause */
/* void *memset(void *to, int c, size_t bytes)
   In: (r3,r2) = to, r4 = c, 0(sp) = bytes.  Stack: 4 bytes from 16 bytes on. */
#include <machine/routine.h>

#define PATTERN r5,r4

/* Stores the bytes that the low four bits of r6 count at (r3,r2), and returns. */
.macro	finish
	tbit	$3, r6
	bfc	1f
	stord	(PATTERN), 0(r3,r2)
	stord	(PATTERN), 4(r3,r2)
	addd	$8, (r3,r2)
1:	tbit	$2, r6
	bfc	2f
	stord	(PATTERN), 0(r3,r2)
	addd	$4, (r3,r2)
2:	tbit	$1, r6
	bfc	3f
	storw	r4, 0(r3,r2)
	addd	$2, (r3,r2)
3:	tbit	$0, r6
	bfc	4f
	storb	r4, 0(r3,r2)
4:	jump	(ra)
.endm

FUNC(memset)
	movw	r4, r5
	ashuw	$8, r5
	movb	r4, r5
	movw	r5, r4
	loadd	0(sp), (r1,r0)
	cmpd	$15, (r1,r0)
	blo	.Llong
	movw	r0, r6
	movd	(r3,r2), (r1,r0)
	finish

	/* stormp $4 stores r2-r5 at (r7,r6), which must be even, and advances it. */
.Llong:
	stord	(r3,r2), 0(sp)
	push	$2, r6
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset 7, 2
	storb	r4, 0(r3,r2)
	movw	$1, r6
	movw	$0, r7
	andw	r2, r6
	subw	r6, r0
	subcw	r7, r1
	addd	(r3,r2), (r7,r6)
	movd	(PATTERN), (r3,r2)

	tbit	$4, r0
	bfc	.Lblocks
	stormp	$4
	stormp	$4
.Lblocks:
	addd	$-32, (r1,r0)
	bcc	.Lrest
.Lblock:
	.rept	4
	stormp	$4
	.endr
	addd	$-32, (r1,r0)
	bcs	.Lblock
.Lrest:
	movd	(r7,r6), (r3,r2)
	pop	$2, r6
	.cfi_adjust_cfa_offset -4
	.cfi_restore 7
	movw	r0, r6
	loadd	0(sp), (r1,r0)
	finish
END(memset)
