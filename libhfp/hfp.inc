/* SPDX-License-Identifier: BSD-2-Clause */
/* Assembler macros of the floating-point routines.  Operands a and b arrive in (r3,r2) and
   (r5,r4), and results leave in (r1,r0). */
#include "../libc/integer/arithmetic.inc"

/* __hfp_unpack gives zero and infinity the significand 1 and these exponents, so that they
   underflow and overflow by themselves. */
	.set	.Lzero_exponent, -0x800
	.set	.Linfinite_exponent, 0x800

/* The routines for any operands are the public ones in the size sets.  In the speed sets they
   finish what the fast paths decline. */
#ifdef __OPTIMIZE_SIZE__
#define PUBLIC_IF_SMALL(name) ENTRY(name)
#else
#define PUBLIC_IF_SMALL(name)
#endif

/* Their frame holds r7 to r10, and ra. */
.macro describe_frame
	.cfi_adjust_cfa_offset 12
	describe_saved 4, 7
	.cfi_rel_offset 14, 8
.endm

.macro enter_frame
	push	$4, r7, ra
	describe_frame
.endm

/* Shift (high,low) right by -count, and set bit 0 if a 1 drops out.  count <= 0, and is lost.
   Uses (r1,r0). */
.macro shift_sticky count, high, low
	cmpw	$-31, \count
	ble	.Lin_range\@
	movw	$-31, \count
.Lin_range\@:
	movd	(\high,\low), (r1,r0)
	lshd	\count, (\high,\low)
	addw	$31, \count
	ashud	\count, (r1,r0)
	ashud	$1, (r1,r0)
	cmpd	$0, (r1,r0)
	sne	r0
	orw	r0, \low
.endm

/* Leave for __hfp_invalid if one of the exponents r7 and r8 is zero's and the other infinity's. */
.macro refuse_zero_times_infinity
	movw	r7, r0
	xorw	r8, r0
	cmpw	$.Lzero_exponent ^ .Linfinite_exponent, r0
	beq	___hfp_invalid
.endm
