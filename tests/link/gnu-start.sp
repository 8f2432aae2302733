/* SPDX-License-Identifier: BSD-2-Clause */
/* A start-up file as GNU-era projects have them, with its own loops. */
	.text
	.globl	_start
_start:
	movd	$__STACK_START, (sp)
	movd	$__DATA_IMAGE_START, (r1,r0)
	movd	$__DATA_START, (r3,r2)
1:	cmpd	$__DATA_END, (r3,r2)
	beq	2f
	loadb	0(r1,r0), r4
	storb	r4, 0(r3,r2)
	addd	$1, (r1,r0)
	addd	$1, (r3,r2)
	br	1b
2:	movd	$__BSS_START, (r3,r2)
3:	cmpd	$__BSS_END, (r3,r2)
	beq	4f
	storb	$0, 0(r3,r2)
	addd	$1, (r3,r2)
	br	3b
4:	bal	(ra), ___do_global_ctors
	bal	(ra), _main
	movw	r0, r2
	br	_exit
