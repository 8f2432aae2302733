# SPDX-License-Identifier: BSD-2-Clause
# words: 10e6 54b0 1008 2c00 0001 0000 2c00
	br other
	movd $cell, (r1,r0)
	.align 4
cell:	.long 1
	.section .text.b,"ax"
	.globl other
other:	nop
