# SPDX-License-Identifier: BSD-2-Clause
# words: 0001 0000 2c00 2c00
	.long to-from@c
from:	nop
to:	nop
