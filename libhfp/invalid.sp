/* SPDX-License-Identifier: BSD-2-Clause */
/* Leave the frame of enter_frame with the default NaN. */
#include "hfp.inc"

FUNC(__hfp_invalid)
	describe_frame
	movd	$0x7fc00000, (r1,r0)
	popret	$4, r7, ra
END(__hfp_invalid)
