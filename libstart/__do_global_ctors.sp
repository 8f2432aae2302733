/* SPDX-License-Identifier: BSD-2-Clause */
/* void __do_global_ctors(void): calls the constructors, first to last (manual 6.2.3). */
#include <machine/routine.h>

FUNC(__do_global_ctors)
	push	$2, r13, ra
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset r13, 0
	.cfi_rel_offset ra, 4
	movd	$__CTOR_LIST, (r13)
.Lnext:
	cmpd	$__CTOR_END, (r13)
	bls	.Ldone
	loadd	0(r13), (r1,r0)
	addd	$4, (r13)
	jal	(r1,r0)
	br	.Lnext
.Ldone:
	popret	$2, r13, ra
END(__do_global_ctors)
