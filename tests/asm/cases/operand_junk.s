# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym var=0x40
# error: junk .*h,r0
# error: junk .*\.5,r0
# error: suffix .@hi
# error: junk .*\+4
	movw $10h, r0
	movw $1.5, r0
	movw $var@hi, r0
	movd $var:m+4, (r1,r0)
