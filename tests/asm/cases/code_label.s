# SPDX-License-Identifier: BSD-2-Clause
# words: 0800 0000 54b5 0800
	.code_label entry
entry:	.double entry
	movd $entry, (r6,r5)
