# SPDX-License-Identifier: BSD-2-Clause
# shows: bal.*1006 <func>
	bal (ra), func
	.section .text.a,"ax"
	.byte 1
	.section .text.b,"ax"
func:	nop
