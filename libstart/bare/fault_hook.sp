/* SPDX-License-Identifier: BSD-2-Clause */
/* The default __fault_hook: it returns, so the processor stops, with the vector in r2 and the
   address in (r4,r3) for whoever attaches a debugger. */
#include <machine/routine.h>

FUNC(__fault_hook)
	jump	(ra)
END(__fault_hook)
