# SPDX-License-Identifier: BSD-2-Clause
# error: expected a base register
# error: too many operands
# error: unrecognized reloc type
	loadw 4(a_long_symbol_name_here,r0), r0
	movw r0,r1,r2,r3,r4,r5,r6,r7,r8
	.reloc 0, R_CR16_BOGUS, var
