/* SPDX-License-Identifier: BSD-2-Clause */
/* The pieces of start-up that a program or a board may define.  See docs/start-up.md. */
#ifndef _START_H
#define _START_H

#ifdef __cplusplus
extern "C" {
#endif

/* Runs first, for clocks and the watchdog.  It has a stack, but variables have no values yet. */
void __early_init(void);

/* Gives variables their initial values. */
void init_bss_data(void);

void __do_global_ctors(void);
void __do_global_dtors(void);

/* Runs after the constructors. */
void __before_main(void);

/* Gets each exception that has no handler, with the address at which it was taken.  `vector` is 0
   for a maskable interrupt or a debugger's trap.  The processor stops if this returns. */
void __fault_hook(unsigned vector, unsigned long address);

/* The console of a board with `io console`.  __console_init runs before any constructor, in
   programs that read or write.  __console_get waits for a byte; a negative result ends the input.
 */
void __console_init(void);
void __console_put(char byte);
int __console_get(void);

#ifdef __cplusplus
}
#endif

/* Puts a variable where start-up leaves it alone, so that it survives a reset. */
#define __NOINIT __attribute__((__section__(".noinit")))

#endif
