/* SPDX-License-Identifier: BSD-2-Clause */
/* size_t strlen(const char *text)
   In: (r3,r2) = text.  Stack: 4 bytes.
   It reads nothing beyond the aligned four bytes that hold the terminator. */
#include <machine/routine.h>

/* Leaves r0 nonzero if (r1,r0) may hold a zero byte.  Subtracting 1 from each byte sets the top
   bit of a zero, but also that of a byte above 0x80. */
.macro	test_for_zero
	addd	(r5,r4), (r1,r0)
	orw	r1, r0
	andw	r6, r0
.endm

FUNC(strlen)
	movd	(r3,r2), (r5,r4)
	tbit	$0, r2
	bfc	.Leven
	loadb	0(r3,r2), r0
	beq0b	r0, .Lends_here
	addd	$1, (r3,r2)
.Leven:
	tbit	$1, r2
	bfc	.Laligned
	loadw	0(r3,r2), r0
	beq0b	r0, .Lends_here
	addd	$2, (r3,r2)
	cmpw	$0xff, r0
	blo	.Laligned
	addd	$-1, (r3,r2)
.Lends_here:
	subd	(r5,r4), (r3,r2)
	movd	(r3,r2), (r1,r0)
	jump	(ra)

.Laligned:
	push	$2, r4
	.cfi_adjust_cfa_offset 4
	movd	$-0x01010101, (r5,r4)
	movw	$0x8080, r6
.Lscan:
	loadd	0(r3,r2), (r1,r0)
	test_for_zero
	bne0w	r0, .Lcheck
	loadd	4(r3,r2), (r1,r0)
	test_for_zero
	bne0w	r0, .Lcheck_second
	loadd	8(r3,r2), (r1,r0)
	addd	$12, (r3,r2)
	test_for_zero
	cmpw	$0, r0
	beq	.Lscan
	addd	$-8, (r3,r2)
.Lcheck_second:
	addd	$4, (r3,r2)
.Lcheck:
	loadd	0(r3,r2), (r1,r0)
	beq0b	r0, .Lfound
	addd	$1, (r3,r2)
	lshw	$-8, r0
	beq0b	r0, .Lfound
	addd	$1, (r3,r2)
	beq0b	r1, .Lfound
	addd	$1, (r3,r2)
	lshw	$-8, r1
	beq0b	r1, .Lfound
	addd	$1, (r3,r2)
	br	.Lcheck		/* text that is not ASCII stays with the exact test */
.Lfound:
	pop	$2, r4
	.cfi_adjust_cfa_offset -4
	subd	(r5,r4), (r3,r2)
	movd	(r3,r2), (r1,r0)
	jump	(ra)
END(strlen)
