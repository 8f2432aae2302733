/* SPDX-License-Identifier: BSD-2-Clause */
/* time_t _Time(time_t *timer) */
#include "services.h"

FUNC(_Time)
	push	$2, r2, ra
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset 14, 4
	movw	$ SERVICE_TIME, r0
	bal	(ra), ___system_call_long
	pop	$2, r2, ra
	.cfi_adjust_cfa_offset -8
	.cfi_restore 14
	cmpd	$0, (r3,r2)
	beq	.Ldone
	stord	(r1,r0), 0(r3,r2)
.Ldone:
	jump	(ra)
END(_Time)
