# SPDX-License-Identifier: BSD-2-Clause
# words: 0001 0005 2c00
	.word (to-from)/2
	.word LATER
from:	nop
to:
	.set LATER, 5
