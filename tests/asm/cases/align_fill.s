# SPDX-License-Identifier: BSD-2-Clause
# words: 2c00 2c00 2c00 2c00 2c00
	nop
	.align 8
	nop
