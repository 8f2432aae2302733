/* SPDX-License-Identifier: BSD-2-Clause */
/* Entry and end marks for assembly routines.  Names are given as C spells them. */
#ifndef _MACHINE_ROUTINE_H
#define _MACHINE_ROUTINE_H

/* clang-format off */

/* A further global name for the code that follows. */
#define ENTRY(name) .globl _##name; .type _##name, @function; _##name:

/* One section a routine, so that the linker can drop it when it is unused. */
#define FUNC(name) .section .text.name, "ax", @progbits; .balign 2; ENTRY(name) .cfi_startproc

#define END(name) .cfi_endproc; .size _##name, . - _##name

/* clang-format on */

#endif
