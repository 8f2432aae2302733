# SPDX-License-Identifier: BSD-2-Clause
# words: 0012 c001 0004 0013 c001 0000
	loadw 4(r1), r0
	storw r0, 0(r1)
