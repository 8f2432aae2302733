/* SPDX-License-Identifier: BSD-2-Clause */
/* a < b; see compare.inc. */
#include "compare.inc"

FUNC(__ltsf2)
	less	r3, r2, r5, r4, 0
END(__ltsf2)
