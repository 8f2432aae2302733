/* SPDX-License-Identifier: BSD-2-Clause */
/* The least start-up that both simulators accept. */
#include <machine/routine.h>

FUNC(start)
	movd	$0x80000, (sp)
	bal	(ra), _main
	movw	r0, r2
	movw	$0x410, r0	/* exit */
	excp	bpt
END(start)
