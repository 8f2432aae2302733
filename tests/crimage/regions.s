# SPDX-License-Identifier: BSD-2-Clause
.macro	object name, bytes
	.globl	\name
	.size	\name, \bytes
\name:
.endm

	.text
	.globl	start
start:	.byte	1, 2, 3, 4

	.section .table, "a"
	object	_digits, 9
	.ascii	"123456789"
	object	_crc, 4
	.byte	0, 0, 0, 0
	.balign	2, 0

	.data
	object	_sum, 2
	.byte	0x55, 0x55

	.bss
	object	_blank, 4
	.space	4

	.section .dsp, "a"
	.byte	0xd5, 0xd6
