/* SPDX-License-Identifier: BSD-2-Clause */
/* void _eop(int status), with no debugger to tell: stops the processor, the status in r2. */
#include <machine/routine.h>

FUNC(_eop)
	di
.Lstop:
	wait
	br	.Lstop
END(_eop)
