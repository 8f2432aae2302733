# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym func=0x2000
# words: 5ab0 1000
	movw $func@c, r0
