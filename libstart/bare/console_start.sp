/* SPDX-License-Identifier: BSD-2-Clause */
/* Makes __console_init the first constructor.  read and write name this file's symbol. */
	.section .ctor.00000, "a", @progbits
	.balign	2
	.globl	___console_start
___console_start:
	.long	___console_init@c
