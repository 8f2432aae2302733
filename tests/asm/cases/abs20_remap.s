# SPDX-License-Identifier: BSD-2-Clause
# link: --defsym var=0xF0000
# error: ABS20 cannot reach .var.*out of range
	loadw var:m, r0
