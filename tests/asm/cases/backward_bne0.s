# SPDX-License-Identifier: BSD-2-Clause
# error: distance -2 is out of range
again:	nop
	bne0w r0, again
