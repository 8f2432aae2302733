/* SPDX-License-Identifier: BSD-2-Clause */
/* int strcmp(const char *a, const char *b)
   In: (r3,r2) = a, (r5,r4) = b.  Stack: 8 bytes.
   It reads nothing beyond the aligned four bytes that hold a terminator.

   One string is brought to alignment.  The other then has a lead of 0, 1 or 2 bytes before its own
   next boundary, and may be read across it only if they are not zero.  So each step compares four
   bytes, puts the next lead in place of the lead that is known, and tests those for a zero. */
#include "zero-bytes.h"
#include <machine/routine.h>

#define A r3,r2
#define B r5,r4

.macro	compare_byte offset, on_end, step=0
	loadb	\offset(A), r0
	loadb	\offset(B), r1
	.if	\step
	advance	\step
	.endif
	cmpb	r0, r1
	bne	\on_end
	beq0b	r0, \on_end
.endm

.macro	return_difference
	movzb	r0, r0
	movzb	r1, r1
	subw	r1, r0
	jump	(ra)
.endm

.macro	advance bytes
	addd	$\bytes, (A)
	addd	$\bytes, (B)
.endm

.macro	load_both offset
	loadd	\offset(A), (r1,r0)
	loadd	\offset(B), (r7,r6)
.endm

.macro	test_ahead offset, load_lead, high, low
	.ifnb	\load_lead
	\load_lead \offset + 4(\high,\low), r0
	.endif
	TEST_FOR_ZERO(r9, r8, r10)
.endm

.macro	registers_saved
	.cfi_adjust_cfa_offset 8
	.irp	number, 7, 8, 9, 10
	.cfi_rel_offset \number, 2 * (\number - 7)
	.endr
.endm

.macro	registers_restored
	.cfi_adjust_cfa_offset -8
	.cfi_restore 7, 8, 9, 10
.endm

/* \load_lead loads the lead from the string in (\high,\low); all are blank if there is none. */
.macro	compare_doubles load_lead, high, low
	push	$4, r7
	registers_saved
	movd	$ MINUS_ONES, (r9,r8)
	movw	$ TOP_BITS, r10
	load_both 0
	cmpd	(r1,r0), (r7,r6)
	bne	3f
1:	test_ahead 0, \load_lead, \high, \low
	bne0w	r0, 3f
	load_both 4
	cmpd	(r1,r0), (r7,r6)
	bne	3f
	test_ahead 4, \load_lead, \high, \low
	bne0w	r0, 4f
	advance	8
	load_both 0
	cmpd	(r1,r0), (r7,r6)
	beq	1b
3:	br	.Lleave
4:	advance	4
	br	.Lleave
	registers_restored
.endm

FUNC(strcmp)
	tbit	$0, r2
	bfc	.Leven
	compare_byte 0, .Lsettled_early, 1
.Leven:
	tbit	$1, r2
	bfc	.Laligned
	compare_byte 0, .Lsettled_early
	loadb	1(A), r0
	loadb	1(B), r1
	advance	2
	cmpb	r0, r1
	bne	.Lsettled_early
	bne0b	r0, .Laligned
.Lsettled_early:
	return_difference

.Laligned:
	tbit	$0, r4
	bfs	.Lodd
	tbit	$1, r4
	bfs	.Llead_2
	compare_doubles

.Llead_2:
	loadw	0(B), r0
	cmpb	$0, r0
	beq	.Lbytes
	cmpw	$0xff, r0
	bhs	.Lbytes
	compare_doubles loadw, r5, r4

	/* If Z is set, the four bytes at both pointers are equal, and they or the lead may hold a
	   zero.  If not, they or the next four differ. */
	registers_saved
.Lleave:
	pop	$4, r7
	registers_restored
	bne	.Lbytes
	loadd	0(A), (r1,r0)
	beq0b	r0, .Lequal
	beq0b	r1, .Lequal
	lshd	$-8, (r1,r0)
	beq0b	r0, .Lequal
	beq0b	r1, .Lequal
	advance	4
	br	.Lbytes
.Lequal:
	movw	$0, r0
	jump	(ra)

.Lbytes:
	compare_byte 0, .Lsettled
	compare_byte 1, .Lsettled
	advance	2
	br	.Lbytes
.Lsettled:
	return_difference

.Lodd:
	tbit	$1, r4
	bfc	.Llead_3
	loadb	0(B), r0
	cmpb	$0, r0
	beq	.Lbytes
	compare_doubles loadb, r5, r4

	/* Three bytes on, b is aligned and a has a lead of 1. */
.Llead_3:
	compare_byte 0, .Lsettled_late
	compare_byte 1, .Lsettled_late
	compare_byte 2, .Lsettled_late
	advance	3
	loadb	0(A), r0
	bne0b	r0, .Llead_in_a
	loadb	0(B), r1
.Lsettled_late:
	return_difference
.Llead_in_a:
	compare_doubles loadb, r3, r2
END(strcmp)
