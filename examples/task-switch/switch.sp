/* SPDX-License-Identifier: BSD-2-Clause */
/* The timer's handler.  It saves the whole of the running task on that task's stack, asks
   next_task for another stack, and resumes the task that is saved there.  struct context in
   main.c mirrors the order of the pushes. */
#include <machine/routine.h>

FUNC(__vector_17)
	.cfi_undefined ra
	push	$2, r13, ra
	push	$7, r7
	push	$7, r0

	/* The interrupted address and PSR are on the interrupt stack, which all tasks share. */
	sprd	isp, (r13)
	loadd	0(r13), (r1,r0)
	loadw	4(r13), r2
	push	$4, r0

	movd	(sp), (r3,r2)
	bal	(ra), _next_task
	movd	(r1,r0), (sp)

	pop	$4, r0
	stord	(r1,r0), 0(r13)
	storw	r2, 4(r13)
	pop	$7, r0
	pop	$7, r7
	pop	$2, r13, ra
	retx
END(__vector_17)
