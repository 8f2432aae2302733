# SPDX-License-Identifier: BSD-2-Clause
# shows: 1010:.ef be
	br other
	.org 0x10
	.word 0xbeef
	.section .text.b,"ax"
	.globl other
other:	nop
