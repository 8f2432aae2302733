/* SPDX-License-Identifier: BSD-2-Clause */
	.macro	for_each_register word, double
	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
	\word	0x5a00+\n, r\n
	.endr
	\double	0x12345678, r12
	\double	0x23456789, r13
	\double	0x3456789a, ra
	.endm

	.macro	set_word value, register
	movw	$(\value), \register
	.endm
	.macro	set_double value, register
	movd	$(\value), (\register)
	.endm
	.macro	check_word value, register
	cmpw	$(\value), \register
	bne	.Ldone
	.endm
	.macro	check_double value, register
	cmpd	$(\value), (\register)
	bne	.Ldone
	.endm

	.text
	.globl	_survives, _wreck_scratch_registers
_survives:
	push	$7, r7
	push	$2, r13, ra
	/* The frame that retx expects: the halved return address, then the PSR. */
	sprd	isp, (r1,r0)
	addd	$-6, (r1,r0)
	lprd	(r1,r0), isp
	movd	$resume@c, (r5,r4)
	stord	(r5,r4), 0(r1,r0)
	spr	psr, r4
	storw	r4, 4(r1,r0)
	/* A second frame leads into the handler without the use of a register. */
	addd	$-6, (r1,r0)
	lprd	(r1,r0), isp
	stord	(r3,r2), 0(r1,r0)
	storw	r4, 4(r1,r0)
	for_each_register set_word, set_double
	retx
resume:
	for_each_register check_word, check_double
.Ldone:
	seq	r0
	pop	$2, r13, ra
	pop	$7, r7
	jump	(ra)

_wreck_scratch_registers:
	.irp	n, 0, 1, 2, 3, 4, 5, 6
	movw	$-1, r\n
	.endr
	jump	(ra)
