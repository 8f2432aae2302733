/* SPDX-License-Identifier: BSD-2-Clause */
/* a >= b; see compare.inc. */
#include "compare.inc"

FUNC(__gesf2)
	greater	___lesf2, 1
END(__gesf2)
