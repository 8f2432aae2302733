/* SPDX-License-Identifier: BSD-2-Clause */
/* See getenv.c.  In: (r3,r2) = name, (r5,r4) = buffer, 0(sp) = its bytes. */
#include "services.h"

#define ERANGE 34

FUNC(__host_getenv)
	loadw	0(sp), r1
	push	ra
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset 14, 0
	movw	$ SERVICE_GETENV, r0
	bal	(ra), ___virtual_io
	movw	r5, r0
	cmpw	$ ERANGE, r4
	beq	.Ldone
	movw	$0, r0
	subw	r4, r0
.Ldone:
	popret	ra
END(__host_getenv)
