# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym var=0x40
# error: position-independent code is not supported
	loadd var@GOT(r12), (r1,r0)
