/* SPDX-License-Identifier: BSD-2-Clause */
/* void _eop(int status): hands the status to the debugger (manual 4.3.4).  Never returns. */
#include <machine/routine.h>

#define SERVICE_EOP 0x410

FUNC(_eop)
	movw	$SERVICE_EOP, r0
	excp	bpt
	br	__eop
END(_eop)
