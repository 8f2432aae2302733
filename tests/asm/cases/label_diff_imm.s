# SPDX-License-Identifier: BSD-2-Clause
# words: 5a40 0001 0000
	movw $to-from, r0
	.data
from:	.long 1
to:
