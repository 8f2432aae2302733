/* SPDX-License-Identifier: BSD-2-Clause */
/* int strcmp(const char *a, const char *b)
   In: (r3,r2) = a, (r5,r4) = b.  Stack: 8 bytes.
   It reads nothing beyond the aligned four bytes that hold a terminator.

   One string is brought to alignment.  The other then has a lead of 0, 1 or 2 bytes before its own
   next boundary, and may be read across it only if they are not zero.  So each step compares four
   bytes, puts the next lead in place of the lead that is known, and tests those for a zero. */
#include <machine/routine.h>

#define A r3,r2
#define B r5,r4
#define MINUS_ONES r7,r6
#define TOP_BITS r8

.macro	advance bytes
	addd	$\bytes, (A)
	addd	$\bytes, (B)
.endm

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

.macro	compare_double offset
	loadd	\offset(A), (r1,r0)
	loadd	\offset(B), (ra)
	cmpd	(r1,r0), (ra)
.endm

/* Leaves r0 nonzero if a byte is suspect: subtracting 1 sets the top bit of a zero, but also that
   of a byte above 0x80. */
.macro	test_ahead offset, load_lead, high, low
	.ifnb	\load_lead
	\load_lead \offset + 4(\high,\low), r0
	.endif
	addd	(MINUS_ONES), (r1,r0)
	orw	r1, r0
	andw	TOP_BITS, r0
.endm

.macro	registers_saved
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset 7, 0
	.cfi_rel_offset 8, 2
	.cfi_rel_offset 14, 4
.endm

.macro	registers_restored
	.cfi_adjust_cfa_offset -8
	.cfi_restore 7, 8, 14
.endm

/* \lead is an instruction that loads the lead, and the pair that points to its string. */
.macro	compare_doubles lead:vararg
	push	$2, r7, ra
	registers_saved
	movd	$-0x01010101, (MINUS_ONES)
	movw	$0x8080, TOP_BITS
	compare_double 0
	bne	.Lunequal
1:	test_ahead 0, \lead
	cmpw	$0, r0
	bne	.Lsuspect_at_0
	compare_double 4
	bne	.Lpast_0
	test_ahead 4, \lead
	bne0w	r0, 2f
	compare_double 8
	bne	.Lpast_4
	test_ahead 8, \lead
	bne0w	r0, 3f
	advance	12
	compare_double 0
	beq	1b
2:	beq	.Lsuspect_at_4
	br	.Lunequal
3:	br	.Lsuspect_at_8
	registers_restored
.endm

/* Compares bytes until the pointer whose low word is \low is aligned. */
.macro	reach_alignment low
	tbit	$0, \low
	bfc	1f
	compare_byte 0, 2f, 1
1:	tbit	$1, \low
	bfc	3f
	compare_byte 0, 2f
	loadb	1(A), r0
	loadb	1(B), r1
	advance	2
	cmpb	r0, r1
	bne	2f
	bne0b	r0, 3f
2:	return_difference
3:
.endm

.macro	unless_lead_ends high, low
	loadb	0(\high,\low), r0
	cmpb	$0, r0
	beq	.Lbytes
.endm

FUNC(strcmp)
	movw	r4, r6
	subw	r2, r6
	tbit	$0, r6
	bfs	.Lodd_apart
	reach_alignment r2
	tbit	$1, r6
	bfs	.Llead_2
	compare_doubles

.Llead_2:
	loadw	0(B), r0
	cmpb	$0, r0
	beq	.Lbytes
	cmpw	$0xff, r0
	bhs	.Lbytes
	compare_doubles loadw, r5, r4

.Lodd_apart:
	tbit	$1, r6
	bfc	.Llead_in_a
	reach_alignment r2
	unless_lead_ends r5, r4
	compare_doubles loadb, r5, r4

	/* The four bytes at this offset are equal and in ra; they or the lead may hold a zero. */
	registers_saved
.Lsuspect_at_8:
	advance	4
.Lsuspect_at_4:
	advance	4
.Lsuspect_at_0:
	movd	(ra), (r1,r0)
	beq0b	r0, .Lequal
	beq0b	r1, .Lequal
	lshd	$-8, (r1,r0)
	beq0b	r0, .Lequal
	bne0b	r1, .Lpast_0
.Lequal:
	movw	$0, r0
	popret	$2, r7, ra

	/* The four bytes at this offset are equal and not zero. */
.Lpast_4:
	advance	4
.Lpast_0:
	advance	4
.Lunequal:
	pop	$2, r7, ra
	registers_restored
.Lbytes:
	compare_byte 0, .Lsettled
	compare_byte 1, .Lsettled
	advance	2
	br	.Lbytes
.Lsettled:
	return_difference

.Llead_in_a:
	reach_alignment r4
	unless_lead_ends r3, r2
	compare_doubles loadb, r3, r2
END(strcmp)
