/* SPDX-License-Identifier: BSD-2-Clause */
/* int setjmp(jmp_buf buffer) */
#include "jump_buffer.h"
#include <machine/routine.h>

FUNC(setjmp)
	storw	r7, SAVED_R7(r3,r2)
	stord	(r9,r8), SAVED_R8(r3,r2)
	stord	(r11,r10), SAVED_R10(r3,r2)
	stord	(r12), SAVED_R12(r3,r2)
	stord	(r13), SAVED_R13(r3,r2)
	stord	(ra), SAVED_RA(r3,r2)
	stord	(sp), SAVED_SP(r3,r2)
	movw	$0, r0
	jump	(ra)
END(setjmp)
