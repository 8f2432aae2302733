/* SPDX-License-Identifier: BSD-2-Clause */
/* Calls __fault_hook(vector, address) for an exception that has no handler, and stops if that
   returns.  In: r2 = the vector, or 0. */
#include <machine/routine.h>

FUNC(__call_fault_hook)
	.cfi_undefined ra
	sprd	isp, (r4,r3)
	loadd	0(r4,r3), (r4,r3)
	addd	(r4,r3), (r4,r3)	/* the saved address is halved */
	bal	(ra), ___fault_hook
.Lstop:
	wait
	br	.Lstop
END(__call_fault_hook)
