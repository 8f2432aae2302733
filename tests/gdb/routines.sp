/* SPDX-License-Identifier: BSD-2-Clause */
/* For interrupts.sh: one routine with frame information, and one whose prologue must be read. */
#include <machine/routine.h>

FUNC(with_cfi)
	loadw	_steps, r0		/* shrinks, so the frame information must follow */
	push	$1, r7, ra
	.cfi_def_cfa_offset 6
	.cfi_offset r7, -6
	.cfi_offset ra, -4
	movw	$1234, r7
	bal	(ra), without_cfi
	popret	$1, r7, ra
END(with_cfi)

	.type	without_cfi, @function
without_cfi:
	push	$2, r7, ra
	addd	$-6, sp
	movw	$0, r7
	bal	(ra), _await_tick
	addd	$6, sp
	popret	$2, r7, ra
	.size	without_cfi, . - without_cfi
