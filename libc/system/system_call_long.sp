/* SPDX-License-Identifier: BSD-2-Clause */
/* Like __virtual_io, for a result in (r1,r0), but a failure sets errno. */
#include <machine/routine.h>

	.weak	___step_set_errno

FUNC(__system_call_long)
	push	ra
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset 14, 0
	bal	(ra), ___virtual_io
	cmpd	$-1, (r1,r0)
	bne	.Ldone
	movw	r4, r2
	bal	(ra), ___step_set_errno
	movd	$-1, (r1,r0)
.Ldone:
	popret	ra
END(__system_call_long)
