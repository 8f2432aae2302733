/* SPDX-License-Identifier: BSD-2-Clause */
/* a - b. */
#include "../hfp.inc"

FUNC(__subsf3)
	xorw	$0x8000, r5
	br	___addsf3
END(__subsf3)
