/* SPDX-License-Identifier: BSD-2-Clause */
/* Like __virtual_io, for a result in r0, but a failure sets errno. */
#include <machine/routine.h>

	.weak	___step_set_errno

FUNC(__system_call)
	push	ra
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset 14, 0
	bal	(ra), ___virtual_io
	cmpw	$-1, r0
	bne	.Ldone
	movw	r4, r2
	bal	(ra), ___step_set_errno
	movw	$-1, r0
.Ldone:
	popret	ra
END(__system_call)
