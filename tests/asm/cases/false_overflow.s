# SPDX-License-Identifier: BSD-2-Clause
# link: --no-relax --defsym var=4 --defsym io=0xFF8000
# words: 5ab0 fffc 890f 8000
	movw $var-8, r0
	loadw io:m, r0
