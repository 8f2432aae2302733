# SPDX-License-Identifier: BSD-2-Clause
# words: 86c0 0054 c6c9 4032
	loadw [r12]4(r1,r0), r5
	storw r3, [r13]0x42(r3,r2)
