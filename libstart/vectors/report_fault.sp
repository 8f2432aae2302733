/* SPDX-License-Identifier: BSD-2-Clause */
/* Tells the debugger of an exception that has no handler.  In: r2 = its vector, or 0.
   The debugger reads the address from the interrupt stack, and does not go on. */
#include <machine/routine.h>

#define SERVICE_UNHANDLED 0x500

FUNC(__report_fault)
	movw	$SERVICE_UNHANDLED, r0
	addw	r2, r0
	excp	bpt
.Lstop:
	br	.Lstop
END(__report_fault)
