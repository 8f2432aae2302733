# SPDX-License-Identifier: BSD-2-Clause
# shows: loadw.\[r12\]0x10,r7$
# shows: loadw.-4\(r1,r0\),r0$
# shows: loadw.\[r13\]0x3fff\(r6,r5\),r7$
	.word 0x8e70, 0x0010
	.word 0x0018, 0xdf00, 0xfffc
	.word 0x86ff, 0xff7f
