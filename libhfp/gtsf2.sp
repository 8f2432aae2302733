/* SPDX-License-Identifier: BSD-2-Clause */
/* a > b; see compare.inc. */
#include "compare.inc"

FUNC(__gtsf2)
	greater	___ltsf2, 0
END(__gtsf2)
