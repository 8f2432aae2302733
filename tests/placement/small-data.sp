/* SPDX-License-Identifier: BSD-2-Clause */
#define JUNK 0x7e7e7e7e

	.text
	.globl	_call_from_outside, _interrupt_from_outside
_call_from_outside:
	push	$2, r12, ra
	movd	$JUNK, (r12)
	jal	(ra), (r3,r2)
	br	returned

_interrupt_from_outside:
	push	$2, r12, ra
	movd	$JUNK, (r12)
	sprd	isp, (r1,r0)
	addd	$-6, (r1,r0)
	lprd	(r1,r0), isp
	movd	$returned@c, (r5,r4)
	stord	(r5,r4), 0(r1,r0)
	spr	psr, r4
	storw	r4, 4(r1,r0)
	jump	(r3,r2)

returned:
	cmpd	$JUNK, (r12)
	seq	r0
	popret	$2, r12, ra
