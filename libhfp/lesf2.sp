/* SPDX-License-Identifier: BSD-2-Clause */
/* a <= b; see compare.inc. */
#include "compare.inc"

FUNC(__lesf2)
	less	r3, r2, r5, r4, 1
END(__lesf2)
