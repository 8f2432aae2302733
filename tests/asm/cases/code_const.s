# SPDX-License-Identifier: BSD-2-Clause
# words: 54b0 0800 0800 0000
	.set ROM_FUNC, 0x1000
	movd $ROM_FUNC@c, (r1,r0)
	.long ROM_FUNC@c
