/* SPDX-License-Identifier: BSD-2-Clause */
/* void longjmp(jmp_buf buffer, int value) */
#include "jump_buffer.h"
#include <machine/routine.h>

FUNC(longjmp)
	loadw	SAVED_R7(r3,r2), r7
	loadd	SAVED_R8(r3,r2), (r9,r8)
	loadd	SAVED_R10(r3,r2), (r11,r10)
	loadd	SAVED_R12(r3,r2), (r12)
	loadd	SAVED_R13(r3,r2), (r13)
	loadd	SAVED_RA(r3,r2), (ra)
	loadd	SAVED_SP(r3,r2), (sp)
	cmpw	$0, r4
	seq	r0
	addw	r4, r0		/* 0 becomes 1 */
	jump	(ra)
END(longjmp)
