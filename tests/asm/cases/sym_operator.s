# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym addr=0x123456
# error: :6: .*cannot compute
# error: :7: .*cannot compute
# error: :8: .*cannot compute
	movw $addr>>16, r1
	movw $addr&0xffff, r0
	movd $addr/2, (r3,r2)
