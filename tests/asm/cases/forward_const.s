# SPDX-License-Identifier: BSD-2-Clause
# words: 5a30
	movw $LATER, r0
	.set LATER, 3
