# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym table=0x23456
# words: 0012 d202 3456
	loadw table(r3,r2), r0
