/* SPDX-License-Identifier: BSD-2-Clause */
/* Running and stepping for the debugger. */
#include "session.h"

#include "../decode.h"

#include <inttypes.h>
#include <stdio.h>

/* How long the program runs between looks for Ctrl-C. */
enum { SLICE_CYCLES = 1 << 18 };

/* The protocol's own numbers, whatever the host's are. */
enum {
    GDB_SIGINT = 2,
    GDB_SIGILL = 4,
    GDB_SIGTRAP = 5,
    GDB_SIGABRT = 6,
    GDB_SIGSEGV = 11,
    GDB_SIGSTOP = 17,
    GDB_SIGXCPU = 24
};

static struct instruction next_instruction(struct crsim *sim)
{
    uint16_t words[INSTRUCTION_MAX_WORDS] = {};
    uint32_t pc = crsim_register(sim, CRSIM_PC);
    uint8_t bytes[2] = {};

    crsim_read(sim, pc, bytes, sizeof bytes);
    words[0] = (uint16_t)(bytes[1] << 8 | bytes[0]);
    return decode(words, pc);
}

static uint64_t cycles_left(const struct session *session)
{
    uint64_t used = crsim_cycles(session->sim);

    return used < session->max_cycles ? session->max_cycles - used : 0;
}

/* Whether a run that ended with `stop` has merely used up its slice. */
static bool goes_on(struct session *session, enum crsim_stop stop)
{
    return stop == CRSIM_CYCLE_LIMIT && cycles_left(session) > 0 &&
           !connection_is_interrupted(&session->connection);
}

static enum crsim_stop run(struct session *session)
{
    enum crsim_stop stop = CRSIM_RUNNING;

    do {
        uint64_t left = cycles_left(session);
        stop = crsim_run(session->sim, left < SLICE_CYCLES ? left : SLICE_CYCLES);
    } while (goes_on(session, stop));
    return stop;
}

/* Execute the instruction at the pc.  An interrupt that comes first is served unseen, or with a
   timer running no step would ever reach the next line; breakpoints in its handler still count. */
static enum crsim_stop step(struct session *session)
{
    struct crsim *sim = session->sim;
    uint32_t pc = crsim_register(sim, CRSIM_PC);
    uint32_t isp = crsim_register(sim, CRSIM_ISP);

    for (;;) {
        uint64_t executed = crsim_instructions(sim);
        enum crsim_stop stop = crsim_step(sim);

        if (goes_on(session, stop))
            continue;
        if (stop != CRSIM_RUNNING || crsim_instructions(sim) != executed ||
            crsim_register(sim, CRSIM_ISP) >= isp)
            return stop;
        while (crsim_register(sim, CRSIM_PC) != pc || crsim_register(sim, CRSIM_ISP) != isp) {
            stop = crsim_run(sim, 1);
            if (!goes_on(session, stop))
                return stop;
        }
    }
}

static unsigned signal_for(const struct session *session, enum crsim_stop stop)
{
    switch (stop) {
    case CRSIM_CYCLE_LIMIT:
        return cycles_left(session) == 0 ? GDB_SIGXCPU : GDB_SIGINT;
    case CRSIM_UNDEFINED:
        return GDB_SIGILL;
    case CRSIM_BAD_ACCESS:
    case CRSIM_STACK_OVERFLOW:
        return GDB_SIGSEGV;
    case CRSIM_UNHANDLED:
        return GDB_SIGABRT;
    case CRSIM_HALTED:
        return GDB_SIGSTOP;
    default:
        return GDB_SIGTRAP;
    }
}

static void describe_stop(struct session *session, enum crsim_stop stop)
{
    const struct crsim *sim = session->sim;
    char *reply = session->stop_reply;
    size_t size = sizeof session->stop_reply;
    unsigned signal = signal_for(session, stop);

    if (stop == CRSIM_EXITED)
        snprintf(reply, size, "W%02x", (unsigned)crsim_exit_status(sim) & 0xFFFF);
    else if (stop == CRSIM_WATCHPOINT)
        snprintf(reply, size, "T%02xwatch:%" PRIx32 ";", signal, crsim_stop_address(sim));
    else
        snprintf(reply, size, "S%02x", signal);
    if (signal != GDB_SIGTRAP && signal != GDB_SIGINT)
        packet_send_message(&session->connection, crsim_stop_message(sim));
}

/* Whether the stop was for an "excp bpt" in the program rather than for the debugger's breakpoint.
 */
static bool is_own_breakpoint(struct crsim *sim, enum crsim_stop stop)
{
    uint32_t pc = crsim_register(sim, CRSIM_PC);

    if (stop != CRSIM_BREAKPOINT || next_instruction(sim).opcode != OP_EXCP)
        return false;
    return !(crsim_remove_breakpoint(sim, pc) && crsim_add_breakpoint(sim, pc));
}

enum crsim_stop session_resume(struct session *session, bool is_step)
{
    struct crsim *sim = session->sim;
    enum crsim_stop stop = CRSIM_RUNNING;
    bool skips =
        session->is_at_own_breakpoint && session->own_breakpoint == crsim_register(sim, CRSIM_PC);

    if (skips)
        crsim_set_register(sim, CRSIM_PC, session->own_breakpoint + 2);
    if (!is_step)
        stop = run(session);
    else if (!skips)
        stop = step(session);

    session->is_at_own_breakpoint = is_own_breakpoint(sim, stop);
    session->own_breakpoint = crsim_register(sim, CRSIM_PC);
    describe_stop(session, stop);
    return stop;
}
