/* SPDX-License-Identifier: BSD-2-Clause */
/* size_t strlen(const char *text)
   In: (r3,r2) = text.  Stack: 4 bytes.
   It reads nothing beyond the aligned four bytes that hold the terminator. */
#include "zero-bytes.h"
#include <machine/routine.h>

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
	movd	$ MINUS_ONES, (r5,r4)
	movw	$ TOP_BITS, r6
.Lscan:
	loadd	0(r3,r2), (r1,r0)
	TEST_FOR_ZERO(r5, r4, r6)
	bne0w	r0, .Lcheck
	loadd	4(r3,r2), (r1,r0)
	TEST_FOR_ZERO(r5, r4, r6)
	bne0w	r0, .Lcheck_second
	loadd	8(r3,r2), (r1,r0)
	addd	$12, (r3,r2)
	TEST_FOR_ZERO(r5, r4, r6)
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
