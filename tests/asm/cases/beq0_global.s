# SPDX-License-Identifier: BSD-2-Clause
# words: 0e10 2c00 2c00
	.globl done
	beq0w r0, done
	nop
done:	nop
