# SPDX-License-Identifier: BSD-2-Clause
# error: 0x100000005 is out of range
	movw $0x100000005, r0
