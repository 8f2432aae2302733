# SPDX-License-Identifier: BSD-2-Clause
# words: 2c00 1fef
	.data
loop:	nop
	br loop
