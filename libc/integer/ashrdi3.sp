/* SPDX-License-Identifier: BSD-2-Clause */
/* Arithmetic right shift of r5:r4:r3:r2 by the count at 0(sp).  Out: r3:r2:r1:r0.  No stack. */
#include "shift_right64.inc"

FUNC(__ashrdi3)
	shift_right64 ashud
END(__ashrdi3)
