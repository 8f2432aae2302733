# SPDX-License-Identifier: BSD-2-Clause
# link: --no-relax --oformat binary --defsym var=0x2000
# words: 0070 0000 2000
	movd $var, (r1,r0)
