# SPDX-License-Identifier: BSD-2-Clause
# link: --no-relax --defsym far=0x23456
# words: c002 2458 0010 02e0 2454
	bal (ra), far+2
	br far+2
