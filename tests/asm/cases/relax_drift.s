# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym fixed=0x110C
# shows: 100a:.*br.110c <fixed>
	.rept 5
	br other
	.endr
	br fixed
	.space 230
	.section .text.b,"ax"
	.globl other
other:	nop
