/* SPDX-License-Identifier: BSD-2-Clause */
/* With no debugger there is no command line.  Out: r2 = argc, (r4,r3) = argv. */
#include <machine/routine.h>

	.section .rdata_4, "a", @progbits
	.balign	4
no_arguments:
	.long	0

FUNC(__main_arguments)
	movw	$0, r2
	movd	$no_arguments, (r4,r3)
	jump	(ra)
END(__main_arguments)
