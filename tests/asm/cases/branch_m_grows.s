# SPDX-License-Identifier: BSD-2-Clause
# error: distance 0x10004 is out of range
	bne far:m
	.space 0x10000
far:	nop
