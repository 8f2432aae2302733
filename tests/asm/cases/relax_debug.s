# SPDX-License-Identifier: BSD-2-Clause
# shows: \.text.00000004 func$
# shows: relax_debug.s +6 +0x1002
	.type func, @function
func:	br other
	nop
	.size func, .-func
	.section .text.b,"ax"
	.globl other
other:	nop
