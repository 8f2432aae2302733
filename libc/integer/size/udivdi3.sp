/* SPDX-License-Identifier: BSD-2-Clause */
/* Unsigned 64-bit division, a bit a step; see divide64.inc.  Stack: 16 bytes. */
#include "../divide64.inc"

FUNC(__udivdi3)
	movw	$0, r6
ENTRY(__divide64)
	save	8, 6
	loadd	.Ldivisor_low(sp), (r1,r0)
	loadd	.Ldivisor_high(sp), (r7,r6)
	movd	$0, (r9,r8)
	movd	(r1,r0), (r11,r10)
	ord	(r7,r6), (r11,r10)
	cmpd	$0, (r11,r10)
	bne	.Ldivide
	excp	dvz
.Ldivide:
	movd	$0, (r11,r10)
	movd	$63, (r12)
	bne0w	r5, .Lstep
	/* Skip an empty top word. */
	movw	r4, r5
	movw	r3, r4
	ashud	$16, (r3,r2)
	movd	$47, (r12)
.Lstep:
	addd	(r3,r2), (r3,r2)
	.irp	word, r4, r5, r8, r9, r10, r11
	addcw	\word, \word
	.endr
	cmpd	(r7,r6), (r11,r10)
	bne	.Lcompared
	cmpd	(r1,r0), (r9,r8)
.Lcompared:
	bhi	.Lnext
	subd	(r1,r0), (r9,r8)
	subcw	r6, r10
	subcw	r7, r11
	addw	$1, r2
.Lnext:
	addd	$-1, (r12)
	bcs	.Lstep
	deliver64
END(__udivdi3)
