/* SPDX-License-Identifier: BSD-2-Clause */
/* Stands at the reset address for an entry that is not the first thing in its section.
   crld defines __entry. */
#include <machine/routine.h>

	.section .start, "ax", @progbits
	.balign	2
ENTRY(__reset)
	.cfi_startproc
	.cfi_undefined ra
	br	___entry
END(__reset)
