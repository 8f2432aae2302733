# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym far=0x900000
# words: c08f f000
	bal (ra), far
