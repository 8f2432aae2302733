/* SPDX-License-Identifier: BSD-2-Clause */
/* The program in which check/target.c calls the routines. */
#include <machine/routine.h>

FUNC(main)
	movw	$0, r0
	jump	(ra)
END(main)

/* Count the trap, and go on after the excp. */
FUNC(__vector_dvz)
	push	$4, r0
	loadw	_traps, r0
	addw	$1, r0
	storw	r0, _traps
	sprd	isp, (r1,r0)
	loadd	0(r1,r0), (r3,r2)
	addd	$1, (r3,r2)
	stord	(r3,r2), 0(r1,r0)
	pop	$4, r0
	retx
END(__vector_dvz)

/* An interrupt handler that makes the call described in intruding_call, a struct call. */
FUNC(intruder)
	push	$8, r0, ra
	loadd	_intruding_call + 8, (r1,r0)
	loadd	_intruding_call + 12, (r3,r2)
	loadd	_intruding_call + 16, (r5,r4)
	push	$6, r0
	loadd	_intruding_call, (r3,r2)
	loadd	_intruding_call + 4, (r5,r4)
	loadd	_intruding_routine, (r1,r0)
	jal	(r1,r0)
	stord	(r1,r0), _intruding_call
	stord	(r3,r2), _intruding_call + 4
	addd	$12, (sp)
	pop	$8, r0, ra
	retx
END(intruder)

	.section .bss_4, "aw", @nobits
	.balign	4
	.globl	_intruding_call, _intruding_routine, _traps
_intruding_call:
	.space	32
_intruding_routine:
	.space	4
_traps:
	.space	4
