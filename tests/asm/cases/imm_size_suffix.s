# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym N=6
# words: 5460 0090 0000 0006
	movd $N:s, (r1,r0)
	cmpd $N:m, (r1,r0)
