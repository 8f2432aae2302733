# SPDX-License-Identifier: BSD-2-Clause
# words: 0010 2000 0006 2c00
	bal (r1,r0), other
	.section .text.b,"ax"
	.globl other
other:	nop
