/* SPDX-License-Identifier: BSD-2-Clause */
/* Comparisons leave 1 or 0 in r0, and use no stack.  As unsigned integers, the floats run from
   +0 to +infinity, the positive NaNs, -0 to -infinity, and the negative NaNs. */
#include "hfp.inc"

/* Whether x = (xh,xl) is less than y = (yh,yl), or with `or_equal`, not greater. */
.macro less xh, xl, yh, yl, or_equal
	cmpd	$0x7f800000, (\yh,\yl)
	blo	.Ly_negative_or_nan
	cmpd	(\xh,\xl), (\yh,\yl)
	.if	\or_equal
	sls	r0
	.else
	slo	r0
	.endif
	tbit	$15, \xh
	jfc	(ra)
	cmpd	$0xff800000, (\xh,\xl)
	shs	r0
	.if	!\or_equal
	cmpd	$0, (\yh,\yl)
	jne	(ra)
	cmpd	$0x80000000, (\xh,\xl)
	jne	(ra)
	movw	$0, r0			/* -0 < +0 */
	.endif
	jump	(ra)

.Ly_negative_or_nan:
	cmpd	(\xh,\xl), (\yh,\yl)
	.if	\or_equal
	bhs	.Lx_further
	cmpd	$0, (\xh,\xl)
	seq	r0
	jne	(ra)
	cmpd	$0x80000000, (\yh,\yl)
	seq	r0			/* +0 <= -0 */
	jump	(ra)
.Lx_further:
	.else
	shi	r0
	jls	(ra)
	.endif
	cmpd	$0xff800000, (\xh,\xl)
	shs	r0
	lshw	$-15, \yh
	andw	\yh, r0
	jump	(ra)
.endm

/* The size sets exchange the operands and go on to `mirror`. */
.macro greater mirror, or_equal
#ifdef __OPTIMIZE_SIZE__
	movd	(r3,r2), (r1,r0)
	movd	(r5,r4), (r3,r2)
	movd	(r1,r0), (r5,r4)
	br	\mirror
#else
	less	r5, r4, r3, r2, \or_equal
#endif
.endm

/* `if_zero` and `if_number` set r0 from tests for two zeros, and for the same bits and no NaN. */
.macro equal if_zero, if_number
	cmpd	(r3,r2), (r5,r4)
	beq	.Lsame_bits
	ord	(r5,r4), (r3,r2)
	addd	(r3,r2), (r3,r2)
	cmpd	$0, (r3,r2)
	\if_zero r0
	jump	(ra)
.Lsame_bits:
	addd	(r3,r2), (r3,r2)
	cmpd	$0xff000000, (r3,r2)
	\if_number r0
	jump	(ra)
.endm
