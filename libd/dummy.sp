/* SPDX-License-Identifier: BSD-2-Clause */
/* Every entry point of libhfp, as one stop with a message. */
#include <machine/routine.h>

#define DUMMY(name) .weak _##name; .type _##name, @function; _##name:

FUNC(__no_floating_point)
	DUMMY(__addsf3)
	DUMMY(__subsf3)
	DUMMY(__mulsf3)
	DUMMY(__divsf3)
	DUMMY(__negsf2)
	DUMMY(__powisf2)
	DUMMY(__mulsc3)
	DUMMY(__divsc3)
	DUMMY(__eqsf2)
	DUMMY(__nesf2)
	DUMMY(__gtsf2)
	DUMMY(__gesf2)
	DUMMY(__ltsf2)
	DUMMY(__lesf2)
	DUMMY(__unordsf2)
	DUMMY(__floatsisf)
	DUMMY(__floatunsisf)
	DUMMY(__floatdisf)
	DUMMY(__floatundisf)
	DUMMY(__fixsfsi)
	DUMMY(__fixunssfsi)
	DUMMY(__fixsfdi)
	DUMMY(__fixunssfdi)
	movd	$.Lmessage, (r3,r2)
	br	___fatal
END(__no_floating_point)

	.section .rdata_1.__no_floating_point, "a", @progbits
.Lmessage:
	.asciz	"floating point needs -KFemulation"
