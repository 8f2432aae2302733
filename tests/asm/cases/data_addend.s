# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym base=0x40
# words: 0044 0044 0022 0000
	.data
	.word base+4
	.byte base+4, 0
	.long base+4@c
