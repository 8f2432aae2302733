/* SPDX-License-Identifier: BSD-2-Clause */
/* The state of a simulated machine, and what the parts of the core offer each other. */
#ifndef CRSIM_MACHINE_H
#define CRSIM_MACHINE_H

#include "../crsim.h"
#include "../decode.h"
#include "../host/host.h"
#include "timing.h"

/* Registers are kept as 16-bit halves, in the order that push stores them.  So every pair is two
   neighbouring slots, and an absent operand is a pair of slots that stay zero. */
enum { SLOT_RA = 16, SLOT_SP = 18, SLOT_ZERO = 20, SLOT_COUNT = 22 };

static inline unsigned slot_of(unsigned number)
{
    return number < GPR_R12 ? number : 2 * number - GPR_R12;
}

enum {
    PSR_C = 1 << 0,
    PSR_T = 1 << 1,
    PSR_L = 1 << 2,
    PSR_U = 1 << 3,
    PSR_F = 1 << 5,
    PSR_Z = 1 << 6,
    PSR_N = 1 << 7,
    PSR_E = 1 << 9,
    PSR_P = 1 << 10,
    PSR_I = 1 << 11,
    CFG_ED = 1 << 8,
    CFG_SR = 1 << 9
};

/* Memory is described in granules.  Instructions reach one directly when it has the bit
   CRSIM_READ or CRSIM_WRITE; anything else is settled by the run loop. */
enum { GRANULE_SHIFT = 6, GRANULE_BYTES = 1 << GRANULE_SHIFT };
enum { GRANULE_FILLED = 4, GRANULE_CODE = 8 };

enum {
    MAX_BREAKPOINTS = 256,
    MAX_WATCHPOINTS = 64,
    MAX_IO_RANGES = 256,
    MAX_EVENTS = 8,
    MAX_OBSERVERS = 8,
    MAX_OPS = 1 << 21,
    CALL_LOG_ENTRIES = 1024
};

/* Why threaded code came back to the run loop. */
enum leave {
    LEAVE_DONE,   /* the budget is spent, or the next instruction must be looked up */
    LEAVE_LINK,   /* the branch `left_op` has no target op yet */
    LEAVE_ACCESS, /* `left_op` needs `access` to be granted first */
    LEAVE_SYSTEM, /* `left_op` is for execute_system_op */
    LEAVE_STACK,  /* `left_op` would take sp to `access.address`, below its limit */
};

struct access {
    uint32_t address;
    uint32_t size;
    unsigned kind; /* a set of enum crsim_access */
};

struct stack {
    uint32_t limit, top;
    uint32_t lowest;
};

/* A call or exception that has not returned yet.  Kept for backtraces. */
struct logged_call {
    uint32_t from;
    uint32_t back;
    uint32_t sp;
    uint32_t vector; /* 0 for a call */
};

/* A device's registers.  `size` is 1 or 2, and `offset` counts from `base`. */
struct io_range {
    uint32_t base, size;
    uint16_t (*read)(void *device, uint32_t offset, unsigned size);
    void (*write)(void *device, uint32_t offset, unsigned size, uint16_t value);
    void (*reset)(void *device); /* may be null */
    void *device;                /* freed with the machine */
};

#define NEVER UINT64_MAX

struct event {
    uint64_t due_cycle;
    void (*fire)(void *device);
    void *device;
    int host_descriptor; /* if not -1, the event only looks for input there */
};

/* One instruction, the entry to one exception, or a stretch of waiting. */
struct step {
    uint32_t pc;
    uint64_t cycles;
    struct instruction instruction; /* of length 0 if none was executed */
    unsigned vector;                /* of the exception that was entered, or 0 */
    uint64_t requested_cycle;       /* when an interrupt's source asked for it, or NEVER */
};

/* Called after each step.  With any observer, the machine runs an instruction at a time. */
struct observer {
    void (*observe)(void *context, const struct step *step);
    void *context;
};

struct interrupt_unit {
    bool requesting;
    /* The vector to take, and the cycle since which its source has been asking. */
    unsigned (*acknowledge)(void *device, uint64_t *requested_cycle);
    void *device;
};

struct op;

struct crsim {
    uint32_t slots[SLOT_COUNT];
    bool c, f, z, n, l;
    bool granted; /* the next instruction may make its access */
    uint32_t pc;
    uint8_t *bytes;     /* the whole 4 GB address space */
    uint8_t *granules;  /* by address >> GRANULE_SHIFT */
    uint32_t *op_index; /* by code address / 2; 0 where nothing is translated */
    struct op *ops;
    uint32_t op_count;
    uint64_t flush_count;
    struct stack stack, interrupt_stack;
    uint32_t call_depth;
    uint32_t calls_lost; /* entries below this depth have been overwritten */

    enum leave leave;
    struct op *left_op;
    int64_t left_budget;
    uint32_t just_popped; /* the slots that a popret loaded, until the next instruction */
    uint32_t jumped_from;
    struct access access;
    uint32_t access_pc; /* of the instruction that a device is serving */

    uint16_t psr_modes; /* the PSR without the five flags */
    uint16_t processor_registers[16];
    uint32_t other_sp; /* USP in supervisor mode, and the supervisor's sp in user mode */
    bool waiting;
    uint64_t di_cycle; /* an interrupt still gets in just after the di that ended then */
    bool calling;
    bool nmi_requested;
    bool traps_faults;     /* raise UND and IAD, instead of stopping */
    bool input_ended;      /* a UART that listens has had the last of its input */
    bool input_interrupts; /* the program has enabled the receive interrupt */
    bool watchdog_running;
    int uart_input, uart_output; /* host descriptors */
    struct interrupt_unit interrupt_unit;
    struct step step;
    unsigned last_vector;
    uint32_t last_exception_pc;

    const struct timing *timing;
    uint64_t cycles, instructions;
    uint64_t next_event_cycle;
    uint64_t event_cycle; /* when the event that is firing was due, or NEVER */
    int wake_descriptor;

    enum crsim_stop stop;
    uint32_t stop_pc; /* the place that the message names */
    uint32_t stop_address;
    int exit_status;
    struct error stop_message;

    struct firmware *firmware;
    struct host host;
    size_t breakpoint_count, watchpoint_count, io_range_count, event_count, observer_count;
    uint32_t breakpoints[MAX_BREAKPOINTS + 1];
    struct access watchpoints[MAX_WATCHPOINTS];
    struct event *events[MAX_EVENTS];
    struct observer observers[MAX_OBSERVERS];
    struct io_range io_ranges[MAX_IO_RANGES];
    struct logged_call calls[CALL_LOG_ENTRIES];
};

/* Where the function of crsim_call returns to: the last code address, among the peripherals. */
enum { RETURN_ADDRESS = CODE_SPACE_BYTES - 2 };

static inline uint32_t get_pair(const struct crsim *sim, size_t slot)
{
    return sim->slots[slot] | sim->slots[slot + 1] << 16;
}

static inline void set_pair(struct crsim *sim, size_t slot, uint32_t value)
{
    sim->slots[slot] = value & 0xFFFF;
    sim->slots[slot + 1] = value >> 16;
}

/* The byte address for a halved one; beyond the code space if that is. */
static inline uint32_t code_address(uint32_t halved)
{
    return halved >> 31 ? UINT32_MAX - 1 : 2 * halved;
}

/* Note that a stack pointer moves.  False if it leaves the stack through its limit; a pointer
   that was elsewhere, such as on a task's own stack, is not judged. */
static inline bool stack_allows(struct stack *stack, uint32_t from, uint32_t to)
{
    if ((int32_t)(to - stack->lowest) >= 0 || from - stack->limit > stack->top - stack->limit)
        return true;
    if ((int32_t)(to - stack->limit) < 0) /* signed, since a large step wraps below zero */
        return false;
    stack->lowest = to;
    return true;
}

static inline void log_call(struct crsim *sim, struct logged_call call)
{
    sim->calls[sim->call_depth++ % CALL_LOG_ENTRIES] = call;
    if (sim->call_depth - sim->calls_lost > CALL_LOG_ENTRIES)
        sim->calls_lost++;
}

/* The innermost call, or null. */
static inline const struct logged_call *last_call(const struct crsim *sim)
{
    if (sim->call_depth == sim->calls_lost)
        return nullptr;
    return &sim->calls[(sim->call_depth - 1) % CALL_LOG_ENTRIES];
}

/* The time as devices see it: an event may fall due in the middle of an instruction. */
static inline uint64_t device_cycle(const struct crsim *sim)
{
    return sim->event_cycle == NEVER ? sim->cycles : sim->event_cycle;
}

static inline bool overlaps(uint32_t a, uint32_t a_size, uint32_t b, uint32_t b_size)
{
    return a - b < b_size || b - a < a_size;
}

/* memory.c */
void memory_create(struct crsim *sim);
void memory_destroy(struct crsim *sim);
/* The guest's bytes if it may access them all so, else null. */
uint8_t *memory_at(struct crsim *sim, uint32_t address, size_t size, unsigned kind);
/* Stop the run because memory_at refused. */
void stop_at_bad_access(struct crsim *sim, struct access access);
/* Send accesses to these addresses through the run loop, which judges them afresh. */
void memory_withdraw(struct crsim *sim, uint32_t address, uint32_t size);

/* io.c */
/* False if the range overlaps another, or there are too many.  Takes over the device. */
bool io_add_range(struct crsim *sim, struct io_range range);
const struct io_range *io_range_over(const struct crsim *sim, uint32_t address, uint32_t size);
/* How many of the bytes, from the first on, belong to devices. */
uint32_t io_covered_bytes(const struct crsim *sim, struct access access);
/* Move a covered access between the devices and `bytes`. */
void io_transfer(struct crsim *sim, struct access access, enum crsim_access direction);
void event_add(struct crsim *sim, struct event *event, void (*fire)(void *device), void *device);
void event_schedule(struct crsim *sim, struct event *event, uint64_t due_cycle);
void events_fire(struct crsim *sim);
/* Let time pass until an event is due or `end_cycle` comes.  Stops the run if neither will. */
void events_await(struct crsim *sim, uint64_t end_cycle);

/* translate.c */
/* The op for a code address; null if no instruction can be fetched there. */
struct op *op_at(struct crsim *sim, uint32_t address);
/* Forget translations that depend on these bytes, which are about to change. */
void code_changes(struct crsim *sim, uint32_t address, uint32_t size);

/* registers.c */
uint16_t get_psr(const struct crsim *sim);
void set_psr(struct crsim *sim, uint16_t value);
uint16_t get_processor_register(const struct crsim *sim, unsigned number);
void set_processor_register(struct crsim *sim, unsigned number, uint16_t value);
uint32_t get_processor_pair(const struct crsim *sim, unsigned number);
void set_processor_pair(struct crsim *sim, unsigned number, uint32_t value);
enum {
    PROCESSOR_CFG = 8,
    PROCESSOR_PSR,
    PROCESSOR_INTBASE,
    PROCESSOR_ISP = 12,
    PROCESSOR_USP = 14
};

/* exceptions.c and system.c */
struct exception_name {
    char text[32];
};
struct exception_name exception_name(unsigned vector);
/* The saved pc is the present one. */
void enter_exception(struct crsim *sim, unsigned vector);
void return_from_exception(struct crsim *sim);
void stop_at_unhandled(struct crsim *sim, unsigned vector, uint32_t pc);
void execute_system_op(struct crsim *sim, const struct op *op);

/* stop.c */
struct place {
    char text[300];
};
/* "0x000123 in main" */
struct place place_of(const struct crsim *sim, uint32_t address);
/* The message goes on with the place of `pc`. */
[[gnu::format(printf, 4, 5)]] void stop_run(struct crsim *sim, enum crsim_stop stop, uint32_t pc,
                                            const char *format, ...);
/* The status is in r2. */
void stop_at_exit(struct crsim *sim, uint32_t pc);
void stop_at_overflow(struct crsim *sim, const struct stack *stack, uint32_t pointer);

/* run.c */
void add_observer(struct crsim *sim, struct observer observer);

#endif
