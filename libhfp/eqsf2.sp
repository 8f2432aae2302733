/* SPDX-License-Identifier: BSD-2-Clause */
/* a == b; see compare.inc. */
#include "compare.inc"

FUNC(__eqsf2)
	equal	seq, shs
END(__eqsf2)
