/* SPDX-License-Identifier: BSD-2-Clause */
/* The assembly side of a call, which knows the calling convention only from the manual. */
#ifndef PROBE_H
#define PROBE_H

#define PROBE_REGISTERS 6
#define PROBE_STACK_WORDS 8

/* r0-r5, then the words from the top of the stack at the moment of a call. */
extern unsigned probe_call[PROBE_REGISTERS + PROBE_STACK_WORDS];
/* r0-r3 at the moment of a return. */
extern unsigned probe_return[4];
/* sp on entry to probe_callee. */
extern unsigned long probe_sp;

/* Fills probe_call, spoils the scratch registers and returns probe_return.  A test declares it
   again for each prototype, with PROBE_CALLEE. */
void probe_callee(void);
#define PROBE_CALLEE __asm__("_probe_callee")

/* Calls `function` with probe_call and fills probe_return.  Returns whether sp and the non-scratch
   registers were kept. */
int probe_caller(void (*function)(void));

#endif
