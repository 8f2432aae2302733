/* SPDX-License-Identifier: BSD-2-Clause */
/* The place for the table that crld derives from the layout.  crld sizes and fills this section,
   and moves the end symbol.  An entry is four addresses: start, end, image and routine. */
	.section .rdata_2.__init_table, "a", @progbits
	.balign	2
	.globl	___init_table, ___init_table_end
___init_table:
	.word	0
___init_table_end:
