# SPDX-License-Identifier: BSD-2-Clause
# words: 0002 0000 10e2 2c00 2c00
	.long to-from
from:	br other
to:	nop
	.section .text.b,"ax"
	.globl other
other:	nop
