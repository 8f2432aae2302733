/* SPDX-License-Identifier: BSD-2-Clause */
/* See probe.h. */
	.section .bss_4, "aw", @nobits
	.balign	4
	.globl	_probe_call, _probe_return, _probe_sp
_probe_call:	.space	28
_probe_return:	.space	8
_probe_sp:	.space	4
sp_before_call:	.space	4

	.text
	.globl	_probe_callee, _probe_caller
_probe_callee:
	.irp	n, 0, 1, 2, 3, 4, 5
	storw	r\n, _probe_call + 2 * \n
	.endr
	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7
	loadw	2 * \n(sp), r6
	storw	r6, _probe_call + 12 + 2 * \n
	.endr
	stord	(sp), _probe_sp
	.irp	n, 0, 1, 2, 3
	loadw	_probe_return + 2 * \n, r\n
	.endr
	.irp	n, 4, 5, 6
	movw	$0x6b6b, r\n
	.endr
	jump	(ra)

_probe_caller:
	push	$7, r7
	push	$2, r13, ra
	addd	$-22, (sp)		/* with the 22 bytes pushed, a multiple of 4 */
	.irp	n, 0, 1, 2, 3, 4, 5, 6, 7
	loadw	_probe_call + 12 + 2 * \n, r6
	storw	r6, 2 * \n(sp)
	.endr
	stord	(sp), sp_before_call
	movd	(r3,r2), (r13)
	stord	(r13), 16(sp)
	.irp	n, 0, 1, 2, 3, 4, 5
	loadw	_probe_call + 2 * \n, r\n
	.endr
	.irp	n, 6, 7, 8, 9, 10, 11
	movw	$0x7100 + \n, r\n
	.endr
	movd	$0x12345678, (r12)
	jal	(ra), (r13)
	.irp	n, 0, 1, 2, 3
	storw	r\n, _probe_return + 2 * \n
	.endr
	.irp	n, 7, 8, 9, 10, 11
	cmpw	$0x7100 + \n, r\n
	bne	.Ljudged
	.endr
	cmpd	$0x12345678, (r12)
	bne	.Ljudged
	loadd	sp_before_call, (r1,r0)
	cmpd	(r1,r0), (sp)
	bne	.Ljudged
	loadd	16(sp), (r1,r0)
	cmpd	(r1,r0), (r13)
.Ljudged:
	seq	r0
	loadd	sp_before_call, (sp)
	addd	$22, (sp)
	pop	$2, r13, ra
	pop	$7, r7
	jump	(ra)
