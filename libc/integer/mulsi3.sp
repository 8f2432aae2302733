/* SPDX-License-Identifier: BSD-2-Clause */
/* (r3,r2) * (r5,r4).  Out: (r1,r0).  No stack. */
#include <machine/routine.h>

FUNC(__mulsi3)
	mulw	r4, r3
	mulw	r2, r5
	movw	r2, r0
	muluw	r4, (r1,r0)
	addw	r3, r1
	addw	r5, r1
	jump	(ra)
END(__mulsi3)
