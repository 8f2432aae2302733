# SPDX-License-Identifier: BSD-2-Clause
# words: 5ab0 aaaa 52b0 8000
	movw $0xAAAA, r0
	cmpw $0x8000, r0
