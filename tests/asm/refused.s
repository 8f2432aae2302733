# SPDX-License-Identifier: BSD-2-Clause
# For refusals.sh.  Each line's comment is part of the error that it must draw.
	movb	$256, r0		# -128 to 255
	movb	$-129, r0		# -128 to 255
	andb	$-257, r0		# -256 to 255
	movw	$0x10000, r0		# -0x8000 to 0xffff
	movw	$-0x8001, r0		# -0x8000 to 0xffff
	movw	$big, r0		# 0x10000 is out of range
	movw	$9:s, r0		# but not 9 or 11
	movw	$11:s, r0		# but not 9 or 11
	movw	$1:l, r0		# no form
	movd	$0x100000000, (r1,r0)	# out of range
	movd	$-0x80000001, (r1,r0)	# out of range
	movd	$0x10000000000000000, (r1,r0) # not an integer
	movd	$0x100000:m, (r1,r0)	# to 0xfffff
	movd	$outside+0x100000000, (r1,r0) # out of range
	movd	$3@c, (r1,r0)		# must be even
	movd	$1, r0			# no form
	movd	$1, (r2,r0)		# two neighbours
	movd	$1, (r13,r12)		# two neighbours
	movd	$1, (r1)		# no register pair
	movw	$1, (r1,r0)		# no form
	movw	$r1, r0			# register where a value
	movw	$, r0			# lacks a value
	movw	$1			# no form
	movw	$big/nothing, r0	# division by zero
	movw	$outside*2, r0		# cannot compute
	movw	$outside+outside, r0	# cannot compute
	ashub	$8, r0			# -8 to 7
	ashuw	$-17, r0		# -16 to 15
	lshd	$32, (r1,r0)		# -32 to 31
	lshd	$-33, (r1,r0)		# -32 to 31
	lshw	$outside, r0		# must be a constant
	loadw	0x1000000, r0		# 0 to 0xffffff
	loadw	-2, r0			# 0 to 0xffffff
	loadw	0xf0000:m, r0		# or 0xff0000 to 0xffffff
	loadw	0x100000(r1,r0), r0	# to 0xfffff
	loadw	-0x100001(r1,r0), r0	# -0x100000 to
	loadw	3:s(r1,r0), r0		# even, 0 to 26
	loadb	14:s(r1,r0), r0		# 0 to 13
	loadw	[r12]0xf0000, r0	# 0 to 0xeffff
	loadw	[r11]0, r0		# r12 or r13
	loadw	[r12]0(r2,r1), r0	# after an index
	loadw	[r12]0(r13), r0		# after an index
	loadw	[r12]-2(r1,r0), r0	# 0 to 0xfffff
	loadd	0(r1,r0), r0		# no form
	storw	$16, 0			# 0 to 15
	storw	$-1, 0			# 0 to 15
	storw	$1, -2(r1,r0)		# 0 to 0xfffff
	storw	$outside, outside	# only one operand
	stord	$1, 0			# no form
	sbitb	$8, 0			# 0 to 7
	tbit	$16, r0			# 0 to 15
	push	$0, r7			# 1 to 8
	push	$9, r7			# 1 to 8
	push	r7			# no form
	pop	$1, r7, sp		# no form
	loadm	$9			# 1 to 8
	excp	$16			# 0 to 15
	cinv	[u]			# out of range
	lpr	r0, intbase		# 16-bit processor register
	lprd	(r1,r0), ispl		# 32-bit processor register
	br	.+1			# even
	br	.+256:s			# -254 to 254
	br	.-256:s			# -254 to 254
	br	.+0x1000000		# to 0xfffffe
	beq0w	r0, .			# 2 to 32
	beq0w	r0, .+34		# 2 to 32
	br	outside@opt		# only the target
	nop	r0			# no form
	jmp	(ra)			# unknown instruction
	.word	0x10000			# -0x8000 to 0xffff
	.word	big			# -0x8000 to 0xffff
	.byte	0, 256			# -128 to 255
	.byte	-129, 0			# -128 to 255
	.long	0x100000000		# out of range
	.double	0x10000000000000000	# does not fit
	.double	1.5			# junk
	.long	1@c			# must be even
	.quad	outside			# 1, 2 or 4 bytes
	.uleb128 0; .byte 0; .word outside@opt # only `@c'
	.set	big, 0x10000
	.set	nothing, 0
