/* SPDX-License-Identifier: BSD-2-Clause */
/* Stands in for libc's request to the debugger: every service fails with ENOSYS. */
#include <machine/routine.h>

#define ENOSYS 88

FUNC(__virtual_io)
	movd	$-1, (r1,r0)
	movw	$ENOSYS, r4
	jump	(ra)
END(__virtual_io)
