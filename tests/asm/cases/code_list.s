# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym func=0x2000
# words: 1000 0000 1000 0000
	.long func@c, func@c
