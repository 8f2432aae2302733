/* SPDX-License-Identifier: BSD-2-Clause */
/* The CR16C and CR16CPlus simulator as a library.  Addresses are byte addresses, never halved. */
#ifndef CRSIM_H
#define CRSIM_H

#include "../common/firmware.h"

struct crsim;

enum crsim_stop {
    CRSIM_RUNNING,     /* crsim_step finished its instruction */
    CRSIM_RETURNED,    /* the function of crsim_call returned */
    CRSIM_EXITED,      /* see crsim_exit_status */
    CRSIM_CYCLE_LIMIT, /* the run may be continued */
    CRSIM_BREAKPOINT,  /* the pc is at a breakpoint, or at an "excp bpt" that is no request */
    CRSIM_WATCHPOINT,  /* the access is done; see crsim_stop_address */
    CRSIM_UNDEFINED,   /* an undefined instruction */
    CRSIM_BAD_ACCESS,  /* no memory at crsim_stop_address, or a write to ROM */
    CRSIM_STACK_OVERFLOW,
    CRSIM_UNHANDLED, /* an exception without a handler; see crsim_last_vector */
    CRSIM_HALTED,    /* the program waits, and nothing can wake it */
};

/* 0-15 are r0-r13, ra and sp, as in DWARF. */
enum {
    CRSIM_RA = 14,
    CRSIM_SP,
    CRSIM_PC,
    CRSIM_PSR,
    CRSIM_ISP,
    CRSIM_USP,
    CRSIM_INTBASE,
    CRSIM_CFG,
    CRSIM_REGISTER_COUNT
};

enum crsim_access { CRSIM_READ = 1, CRSIM_WRITE = 2 };

#define CRSIM_NO_LIMIT UINT64_MAX

/* A machine at reset, with the program loaded.  Both return null and set `error` on failure.
   crsim_create takes over the firmware, also when it fails. */
struct crsim *crsim_open(const char *path, struct error *error);
struct crsim *crsim_create(struct firmware *firmware, struct error *error);
void crsim_close(struct crsim *sim);
const struct firmware *crsim_firmware(const struct crsim *sim);
/* Look up a C name, or else an exact one. */
bool crsim_symbol(const struct crsim *sim, const char *name, uint32_t *address);

/* Reset the core and the devices.  Memory and the counters keep their contents. */
void crsim_reset(struct crsim *sim);
/* Run for at most `max_cycles` more model cycles, plus the rest of the last instruction. */
enum crsim_stop crsim_run(struct crsim *sim, uint64_t max_cycles);
/* Execute one instruction, or enter one exception.  A breakpoint at the pc is ignored. */
enum crsim_stop crsim_step(struct crsim *sim);
/* Run until the pc is `address`; that gives CRSIM_BREAKPOINT. */
enum crsim_stop crsim_run_to(struct crsim *sim, uint32_t address, uint64_t max_cycles);

/* Set the pc to `function`, and ra to an address that ends the run with CRSIM_RETURNED.  The
   caller sets the arguments and sp.  crsim_call does this and runs. */
void crsim_begin_call(struct crsim *sim, uint32_t function);
enum crsim_stop crsim_call(struct crsim *sim, uint32_t function, uint64_t max_cycles);
/* Enter an exception now, whatever PSR.E and PSR.I say, with `handler` in place of the dispatch
   table's entry.  The handler ends with retx. */
enum crsim_stop crsim_interrupt(struct crsim *sim, uint32_t handler);

const char *crsim_register_name(unsigned number);
/* A whole register: 16 bits for r0-r11, else 32. */
uint32_t crsim_register(const struct crsim *sim, unsigned number);
void crsim_set_register(struct crsim *sim, unsigned number, uint32_t value);
/* The pair (r<low + 1>,r<low>); 12-15 are the 32-bit registers. */
uint32_t crsim_pair(const struct crsim *sim, unsigned low);
void crsim_set_pair(struct crsim *sim, unsigned low, uint32_t value);

/* A debugger's access: free of cost, able to write ROM, and blind to devices. */
bool crsim_read(struct crsim *sim, uint32_t address, void *bytes, size_t size);
bool crsim_write(struct crsim *sim, uint32_t address, const void *bytes, size_t size);

/* Adding fails when the table is full, and removing when there is no such entry. */
bool crsim_add_breakpoint(struct crsim *sim, uint32_t address);
bool crsim_remove_breakpoint(struct crsim *sim, uint32_t address);
/* `access` is a set of enum crsim_access. */
bool crsim_add_watchpoint(struct crsim *sim, uint32_t address, uint32_t size, unsigned access);
bool crsim_remove_watchpoint(struct crsim *sim, uint32_t address, uint32_t size, unsigned access);

/* While the program sleeps for the host's input, input here ends the run with CRSIM_CYCLE_LIMIT. */
void crsim_set_wake_descriptor(struct crsim *sim, int descriptor);

uint64_t crsim_cycles(const struct crsim *sim);
uint64_t crsim_instructions(const struct crsim *sim);
/* The most bytes in use so far on the linker script's stacks. */
uint32_t crsim_stack_bytes(const struct crsim *sim);
uint32_t crsim_interrupt_stack_bytes(const struct crsim *sim);

/* About the last stop.  The message names the cause, the address and the function. */
const char *crsim_stop_message(const struct crsim *sim);
uint32_t crsim_stop_address(const struct crsim *sim);
int crsim_exit_status(const struct crsim *sim);
unsigned crsim_last_vector(const struct crsim *sim);

#endif
