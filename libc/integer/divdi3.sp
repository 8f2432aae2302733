/* SPDX-License-Identifier: BSD-2-Clause */
/* Signed 64-bit division.  __divide64_signed is called like __divide64; see divide64.inc. */
#include "divide64.inc"

FUNC(__divdi3)
	movw	$0, r6
ENTRY(__divide64_signed)
	tbit	$15, r5
	bfc	.Ldividend_ready
	xorw	$(1 << .Lnegate_quotient) | (1 << .Lnegate_remainder), r6
	negate64 r5, r4, r3, r2
.Ldividend_ready:
	loadw	6(sp), r0
	tbit	$15, r0
	bfc	___divide64
	xorw	$1 << .Lnegate_quotient, r6
	loadd	0(sp), (r1,r0)
	negate32 r1, r0
	stord	(r1,r0), 0(sp)
	loadd	4(sp), (r1,r0)
	xorw	$-1, r0
	xorw	$-1, r1
	addcw	$0, r0
	addcw	$0, r1
	stord	(r1,r0), 4(sp)
	br	___divide64
END(__divdi3)
