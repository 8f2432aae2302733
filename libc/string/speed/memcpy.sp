/* SPDX-License-Identifier: BSD-2-Clause */
/* void *memcpy(void *to, const void *from, size_t bytes)
   In: (r3,r2) = to, (r5,r4) = from, 0(sp) = bytes.  Stack: 8 bytes, or 20 from 64 bytes on.
   It works upwards, and reads each piece before it writes it: memmove relies on that. */
#include <machine/routine.h>

#define TO r3,r2
#define FROM r5,r4
#define DATA r1,r0

.macro	copy_doubles count
	offset = 0
	.rept	\count
	loadd	offset(FROM), (DATA)
	stord	(DATA), offset(TO)
	offset = offset + 4
	.endr
	addd	$4 * \count, (FROM)
	addd	$4 * \count, (TO)
.endm

FUNC(memcpy)
	push	$2, r2, ra
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset 14, 4
	loadd	8(sp), (ra)
	cmpd	$15, (ra)
	blo	.Llong

	/* The low four bits of ra are the bytes that are left. */
.Lbelow_16:
	tbit	$3, ra
	bfc	.Lbelow_8
	copy_doubles 2
.Lbelow_8:
	tbit	$2, ra
	bfc	.Lbelow_4
	copy_doubles 1
.Lbelow_4:
	tbit	$1, ra
	bfc	.Lbelow_2
	loadw	0(FROM), r0
	storw	r0, 0(TO)
	tbit	$0, ra
	bfc	.Ldone
	loadb	2(FROM), r0
	storb	r0, 2(TO)
	popret	$2, r0, ra
.Lbelow_2:
	tbit	$0, ra
	bfc	.Ldone
	loadb	0(FROM), r0
	storb	r0, 0(TO)
.Ldone:
	popret	$2, r0, ra

.Llong:
	tbit	$0, r2
	bfc	.Leven
	loadb	0(FROM), r0
	storb	r0, 0(TO)
	addd	$1, (FROM)
	addd	$1, (TO)
	addd	$-1, (ra)
.Leven:
	/* From here ra is 32 less than what is left; an addition carries while a block remains. */
	addd	$-32, (ra)
	bcc	.Lbelow_32
	tbit	$0, r4
	bfs	.Lblock
	cmpd	$32, (ra)
	bls	.Lmultiple
.Lblock:
	copy_doubles 8
	addd	$-32, (ra)
	bcs	.Lblock
.Lbelow_32:
	tbit	$4, ra
	bfc	.Lbelow_16
	copy_doubles 4
	br	.Lbelow_16

	/* Both addresses are even, as loadmp and stormp need. */
.Lmultiple:
	push	$6, r6
	.cfi_adjust_cfa_offset 12
	.irp	number, 7, 8, 9, 10, 11
	.cfi_rel_offset \number, 2 * (\number - 6)
	.endr
	movd	(FROM), (r1,r0)
	movd	(TO), (r7,r6)
.Lmultiple_block:
	loadmp	$8
	stormp	$8
	loadmp	$8
	stormp	$8
	addd	$-32, (ra)
	bcs	.Lmultiple_block
	movd	(r1,r0), (FROM)
	movd	(r7,r6), (TO)
	pop	$6, r6
	.cfi_adjust_cfa_offset -12
	.cfi_restore 7, 8, 9, 10, 11
	br	.Lbelow_32
END(memcpy)
