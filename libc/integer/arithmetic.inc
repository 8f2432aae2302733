/* SPDX-License-Identifier: BSD-2-Clause */
/* Assembler macros that the integer and floating-point routines share. */
#include <machine/routine.h>

/* Describe `words` saved words, from register number `first` upward. */
.macro describe_saved words, first
	.set	.Lsaved, 0
	.rept	\words
	.if	\first + .Lsaved <= 12
	.cfi_rel_offset (\first + .Lsaved), 2 * .Lsaved
	.endif
	.set	.Lsaved, .Lsaved + 1
	.endr
.endm

/* Word counts are even, so that sp stays aligned on CR16CPlus. */
.macro save words, first
	push	$\words, r\first
	.cfi_adjust_cfa_offset 2 * \words
	describe_saved \words, \first
.endm

.macro restore words, first
	pop	$\words, r\first
	.cfi_adjust_cfa_offset -2 * \words
	.set	.Lsaved, 0
	.rept	\words
	.if	\first + .Lsaved <= 12
	.cfi_restore (\first + .Lsaved)
	.endif
	.set	.Lsaved, .Lsaved + 1
	.endr
.endm

.macro save_ra
	push	ra
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset 14, 0
.endm

.macro restore_ra
	pop	ra
	.cfi_adjust_cfa_offset -4
	.cfi_restore 14
.endm

.macro negate16 value
	xorw	$-1, \value
	addw	$1, \value
.endm

/* Leaves the carry for the words above. */
.macro negate32 high, low
	xorw	$-1, \low
	xorw	$-1, \high
	addd	$1, (\high,\low)
.endm

.macro negate64 word3, word2, word1, word0
	negate32 \word1, \word0
	xorw	$-1, \word2
	xorw	$-1, \word3
	addcw	$0, \word2
	addcw	$0, \word3
.endm

/* Negate `value` if `mask` is -1, and keep it if `mask` is 0. */
.macro negate16_if mask, value
	xorw	\mask, \value
	subw	\mask, \value
.endm

/* Speed sets only.  The low byte of `count` = the leading zeros of the byte value in (r1,r0). */
.macro count_byte_zeros count
	addd	$___leading_zeros, (r1,r0)
	loadb	0(r1,r0), \count
.endm

/* Speed sets only.  Add the leading zeros of `value` to the low byte of `count`.  Uses (r1,r0). */
.macro add_word_zeros value, count
	movzw	\value, (r1,r0)
	addb	$8, \count
	cmpw	$255, \value
	bhs	.Lbyte\@
	lshw	$-8, r0
	subb	$8, \count
.Lbyte\@:
	count_byte_zeros r0
	addb	r0, \count
.endm

/* Speed sets only.  d is the 24-bit value (high,low), with its top bit set.  Leaves
   v = 2^39 / (d + 1) in `result`, never too large and at most 2^-13.8 of itself too small.
   (result,low) and (temp1,temp0) are pairs; `low` and the temporaries are lost. */
.macro reciprocal high, low, result, temp1, temp0
	movzw	\high, (\temp1,\temp0)
	addw	\temp0, \temp0
	addd	$___reciprocal_curve - 2 * 128, (\temp1,\temp0)
	loadd	0(\temp1,\temp0), (\temp1,\temp0)
	subw	\temp1, \temp0
	xorw	$-1, \low
	muluw	\temp0, (\result,\low)
	addw	\temp1, \result
.endm

#define TABLE(name) .section .rdata_2.name, "a", @progbits; .balign 2; \
	.globl _##name; .type _##name, @object; _##name:
#define END_TABLE(name) .size _##name, . - _##name
