/* SPDX-License-Identifier: BSD-2-Clause */
/* The reset entry (manual 6.2.1).  To change it, copy this file and link your copy.
   A call marked @opt disappears when the program has no use for that step. */
#include <machine/routine.h>

#define CFG_ED 0x100 /* dispatch table entries have 32 bits */

	.weak	___step_small_data, ___main_arguments

	.text
	.balign	2
	.globl	start
	.type	start, @function
start:
	.cfi_startproc
	.cfi_undefined ra
	movd	$__STACK_START, (sp)
	movd	$__ISTACK_START, (r1,r0)
	lprd	(r1,r0), isp
	movd	$__dispatch_table, (r1,r0)
	lprd	(r1,r0), intbase
	spr	cfg, r0
	orw	$CFG_ED, r0
	lpr	r0, cfg

	bal	(ra), ___step_small_data@opt
	bal	(ra), ___early_init@opt
	bal	(ra), _init_bss_data@opt
	bal	(ra), ___do_global_ctors@opt
	bal	(ra), ___before_main@opt
	bal	(ra), ___main_arguments@opt
	bal	(ra), _main
	movw	r0, r2
	br	_exit
	.cfi_endproc
	.size	start, . - start
