/* SPDX-License-Identifier: BSD-2-Clause */
/* void __do_global_dtors(void): calls the destructors, last to first.  exit calls it. */
#include <machine/routine.h>

FUNC(__do_global_dtors)
	push	$2, r13, ra
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset r13, 0
	.cfi_rel_offset ra, 4
	movd	$__DTOR_END, (r13)
.Lnext:
	cmpd	$__DTOR_LIST, (r13)
	bhs	.Ldone
	addd	$-4, (r13)
	loadd	0(r13), (r1,r0)
	jal	(r1,r0)
	br	.Lnext
.Ldone:
	popret	$2, r13, ra
END(__do_global_dtors)
