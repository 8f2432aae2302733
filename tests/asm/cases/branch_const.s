# SPDX-License-Identifier: BSD-2-Clause
# words: c000 1000
	.set ROM_FUNC, 0x2000
	bal (ra), ROM_FUNC
