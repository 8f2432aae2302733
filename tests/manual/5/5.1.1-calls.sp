/* SPDX-License-Identifier: BSD-2-Clause */
	.text
	.globl	_call_twice, _return_by_jump

/* Returns function(s(10)). */
_call_twice:
	push	$1, r7, ra
	push	$1, r8
	movd	(r3,r2), (r8,r7)
	movw	$10, r2
	bal	(ra), _s
	movw	r0, r2
	jal	(ra), (r8,r7)
	pop	$1, r8
	popret	$1,r7,RA

_return_by_jump:
	movw	$5, r0
	jump	(ra)
