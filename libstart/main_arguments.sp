/* SPDX-License-Identifier: BSD-2-Clause */
/* Fetches the command line, for a main that has parameters.
   Out: r2 = argc, (r4,r3) = argv.  The arguments stay on the stack, so sp is lower on return.
   Where nothing serves the request, argc is 0 and argv[0] is null. */
#include <machine/routine.h>

#define SERVICE_ARGUMENTS 0x420

FUNC(__main_arguments)
	movd	(ra), (r13)
	.cfi_register ra, r13
	movd	$0, (r3,r2)
	push	$2, r2			/* the empty argv */
	.cfi_adjust_cfa_offset 4

	/* Offer no room, to learn in r5 how much is needed. */
	movd	$0, (r5,r4)
	movw	$SERVICE_ARGUMENTS, r0
	bal	(ra), ___virtual_io

	movw	r5, r4
	movzw	r5, (r1,r0)
	subd	(r1,r0), (sp)
	movd	(sp), (r3,r2)
	movw	$SERVICE_ARGUMENTS, r0
	bal	(ra), ___virtual_io

	movw	r0, r2
	cmpw	$0, r2
	ble	.Lserved
	movw	$0, r2
.Lserved:
	movd	(sp), (r4,r3)
	jump	(r13)
END(__main_arguments)
