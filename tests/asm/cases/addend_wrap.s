# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym var=0x9000
# error: 0x11000 is out of range
# error: 0x19004 is out of range
	movw $var+0x8000, r0
	movw $var+0x10004, r0
