/* SPDX-License-Identifier: BSD-2-Clause */
/* a != b; see compare.inc. */
#include "compare.inc"

FUNC(__nesf2)
	equal	sne, slo
END(__nesf2)
