/* SPDX-License-Identifier: BSD-2-Clause */
/* The default dispatch table (manual 6.4.3).  An entry is the handler called __vector_NAME or
   __vector_NUMBER; crld makes the ones that nobody defines mean __vector_default. */

	.globl	___vector_default

	.section .rdata_4.dispatch_table, "a", @progbits
	.balign	2
	.globl	__dispatch_table
	.type	__dispatch_table, @object
__dispatch_table:
	.long	0, ___vector_nmi@c, 0, 0
	.long	0, ___vector_svc@c, ___vector_dvz@c, ___vector_flg@c
	.long	___vector_bpt@c, ___vector_trc@c, ___vector_und@c, 0
	.long	___vector_iad@c, 0, ___vector_dbg@c, ___vector_ise@c

/* Each interrupt's entry is a section, so that crld can end the table at the board's last. */
.macro	interrupt number
	.section .rdata_4.dispatch_table, "a", @progbits, unique, \number
	.long	___vector_\number@c
.endm

	.altmacro
	.set	.Lvector, 16
	.rept	128 - 16
	interrupt %.Lvector
	.set	.Lvector, .Lvector + 1
	.endr
