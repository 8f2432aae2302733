/* SPDX-License-Identifier: BSD-2-Clause */
#include <machine/routine.h>

/* to = from with its two bytes exchanged.  `from` is lost. */
.macro swap_bytes from, to
	movw	\from, \to
	ashuw	$8, \to
	lshw	$-8, \from
	orw	\from, \to
.endm
