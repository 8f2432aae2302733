# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym table=0x23456
# words: 8e02 3456 2c00
	loadw [r12]table, r0
	nop
