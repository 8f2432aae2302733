# SPDX-License-Identifier: BSD-2-Clause
# error: 0xff4000 is out of range
	storw r0, 0xFF4000(r3,r2)
