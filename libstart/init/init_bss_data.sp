/* SPDX-License-Identifier: BSD-2-Clause */
/* void init_bss_data(void): copies and clears memory as __init_table says (manual 6.2.2).

   Each entry's routine gets (r3,r2) = start, (r5,r4) = end and (r1,r0) = image, and may change
   r0-r11.  The range is never empty.  The return address stays in a register, because a
   program's own start may have put the stack in the bss. */
#include <machine/routine.h>

#define entry r12

FUNC(init_bss_data)
	push	$2, r13
	.cfi_adjust_cfa_offset 4
	.cfi_rel_offset r13, 0
	push	$7, r7
	.cfi_adjust_cfa_offset 14
	.cfi_rel_offset r7, 0
	.cfi_rel_offset r8, 2
	.cfi_rel_offset r9, 4
	.cfi_rel_offset r10, 6
	.cfi_rel_offset r11, 8
	.cfi_rel_offset r12, 10
	movd	(ra), (r13)
	.cfi_register ra, r13
	movd	$___init_table, (entry)
.Lnext:
	cmpd	$___init_table_end, (entry)
	bls	.Ldone
	loadd	0(entry), (r3,r2)
	loadd	4(entry), (r5,r4)
	loadd	8(entry), (r1,r0)
	loadd	12(entry), (r7,r6)
	addd	$16, (entry)
	jal	(r7,r6)
	br	.Lnext
.Ldone:
	movd	(r13), (ra)
	.cfi_restore ra
	pop	$7, r7
	.cfi_adjust_cfa_offset -14
	.cfi_restore r7, r8, r9, r10, r11, r12
	popret	$2, r13
END(init_bss_data)
