/* SPDX-License-Identifier: BSD-2-Clause */
/* A start of one's own.  Linking it is enough: libstart's is then left out, and the rest of
   libstart still serves.  This one paints the stack, so that the program can measure its use. */
#include "paint.h"

	.text
	.globl	start
start:
	movd	$__STACK_LIMIT, (r1,r0)
	movd	$__STACK_START, (sp)
	movw	$PAINT, r2
1:	storw	r2, 0(r1,r0)
	addd	$2, (r1,r0)
	cmpd	(r1,r0), (sp)
	bne	1b

	movd	$__ISTACK_START, (r1,r0)
	lprd	(r1,r0), isp
	movd	$__dispatch_table, (r1,r0)
	lprd	(r1,r0), intbase
	spr	cfg, r0
	orw	$0x100, r0		/* CFG.ED: the table's entries have 32 bits */
	lpr	r0, cfg

	bal	(ra), _init_bss_data
	bal	(ra), ___do_global_ctors
	bal	(ra), _main
	movw	r0, r2
	br	_exit
