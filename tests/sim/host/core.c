/* SPDX-License-Identifier: BSD-2-Clause */
/* test: host build/tests/sim-core */
/* What spans several instructions: faults, stalls, changing code, and the library's controls. */
#include "harness.h"

#include <stdio.h>
#include <string.h>

enum { LIMIT = 100000 };

static void check_faults(void)
{
    static const struct {
        const char *words, *state;
        enum crsim_stop stop;
        const char *message;
    } cases[] = {
        { "2c00 0000", "", CRSIM_UNDEFINED, "undefined instruction 0x0000 at 0x001002" },
        { "2c00", "", CRSIM_UNDEFINED, "undefined instruction 0xffff at 0x001002" },
        { "0010 4082 0000", "", CRSIM_UNDEFINED, "0x0010" }, /* bit 8 of a byte */
        { "012e", "sp=8000", CRSIM_UNDEFINED, "0x012e" },    /* push $3,ra runs into sp */
        { "00c3", "", CRSIM_UNDEFINED, "0x00c3" },
        { "0014 0080", "r0=200", CRSIM_UNDEFINED, "CFG.SR" },
        { "900c", "r12=200000", CRSIM_BAD_ACCESS, "read of 0x200000, where there is no memory" },
        { "a00c", "r12=1ffffe", CRSIM_BAD_ACCESS, "read of 0x200000" },
        { "a00c", "r12=fffffffe", CRSIM_BAD_ACCESS, "read of 0xfffffffe" },
        { "900c", "r12=1008000", CRSIM_BAD_ACCESS, "read of 0x1008000" },
        { "900c d00c", "r12=3ff0", CRSIM_BAD_ACCESS,
          "write to 0x003ff0, which is ROM, at 0x001002" },
        { "723c", "r12=0", CRSIM_BAD_ACCESS, "which is ROM" },
        { "011e", "", CRSIM_BAD_ACCESS, "write to" }, /* sp is junk after reset */
        { "00a0", "r0=8001", CRSIM_BAD_ACCESS, "loadm of the odd address 0x008001" },
        { "2c00 0aee", "ra=100000", CRSIM_BAD_ACCESS,
          "0x200000, where there is no code, at 0x001002" },
        { "0aee", "ra=80000800", CRSIM_BAD_ACCESS, "beyond the code space" },
        { "00c5", "isp=8000", CRSIM_UNHANDLED, "SVC trap taken with CFG.ED clear" },
        { "00c7", "isp=8000 cfg=100 intbase=0", CRSIM_UNHANDLED, "unhandled FLG trap at 0x001000" },
        { "00c6 5ab0 0500 00c8", "isp=8000 cfg=100 intbase=9000 @9018=01080000", CRSIM_UNHANDLED,
          "unhandled DVZ trap (division by zero) at 0x001000" },
        { "00c8", "r0=0", CRSIM_BREAKPOINT, "breakpoint" },
        { "2c00 0006", "", CRSIM_HALTED, "nothing can end the wait at 0x001002" },
        { "10e0", "", CRSIM_CYCLE_LIMIT, "cycle limit reached at 0x001000" },
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct crsim *sim = machine_with("", cases[i].words);
        set_state(sim, cases[i].state);

        bool holds = crsim_run(sim, LIMIT) == cases[i].stop &&
                     strstr(crsim_stop_message(sim), cases[i].message);
        if (!holds)
            fprintf(stderr, "%s: %s\n", cases[i].words, crsim_stop_message(sim));
        EXPECT(holds);
        crsim_close(sim);
    }
}

static void check_fresh_memory(void)
{
    struct crsim *sim = machine_with("region odd ram 0x300003 5", "");
    uint8_t bytes[4096];

    EXPECT(crsim_read(sim, 0x8000, bytes, sizeof bytes) && !memchr(bytes, 0, sizeof bytes));
    EXPECT(memcmp(bytes, bytes + 4, 4) != 0);
    EXPECT(has_state(sim, "@3ffc=ffffffff psr=200 cfg=0 pc=1000"));
    EXPECT(crsim_read(sim, 0x300003, bytes, 5));
    EXPECT(!crsim_read(sim, 0x300002, bytes, 1) && !crsim_read(sim, 0x300003, bytes, 6));
    crsim_close(sim);
}

static void check_stalls(void)
{
    /* Each ends with jump (ra), which takes 3. */
    static const struct {
        const char *words;
        unsigned cr16c, cr16cplus;
    } cases[] = {
        { "900c 3301 0aee", 6, 7 },      /* loadw to r0; addw r0,r1 */
        { "900c 3310 0aee", 6, 7 },      /* addw r1,r0 */
        { "900c 5b10 0aee", 6, 6 },      /* movw r1,r0 only overwrites it */
        { "900c 2c01 3301 0aee", 7, 7 }, /* one instruction later */
        { "901c 5502 0aee", 6, 7 },      /* r1 as the top of (r1,r0) */
        { "900c d00c 0aee", 7, 8 },      /* as a store's data */
        { "a00c 9020 0aee", 8, 8 },      /* as a base */
        { "0207 3370 0aee", 6, 7 },      /* pop r7; addw r7,r0 */
        /* movd ra to r13; bal to popret $1,r7; addw r7,r0; jump (r13) */
        { "55ed c000 0008 3370 0aed 0307", 13, 13 },
        { "55ed c000 0008 3360 0aed 0307", 13, 12 },
    };

    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        struct crsim *sim = machine_with(i % 2 ? "core cr16cplus" : "", cases[i / 2].words);
        unsigned cycles = i % 2 ? cases[i / 2].cr16cplus : cases[i / 2].cr16c;

        /* The second pass runs on translated, linked code. */
        for (unsigned pass = 1; pass <= 2; pass++) {
            set_state(sim, "r12=8000 sp=8000 @8000=00800000");
            EXPECT(crsim_call(sim, CODE_START, LIMIT) == CRSIM_RETURNED);
            if (crsim_cycles(sim) != pass * cycles)
                fprintf(stderr, "%s: %u cycles\n", cases[i / 2].words, (unsigned)crsim_cycles(sim));
            EXPECT(crsim_cycles(sim) == pass * cycles);
        }
        crsim_close(sim);
    }
}

static void check_changing_code(void)
{
    struct crsim *sim = machine_with("", "");

    /* storw r1,6(r12) changes the immediate of the movw after the next instruction. */
    put_words(sim, 0x8000, "d31c 2c02 5ab0 1111 0aee");
    for (uint32_t value = 1; value <= 3; value++) {
        set_state(sim, "r12=8000");
        crsim_set_register(sim, 1, value);
        EXPECT(crsim_call(sim, 0x8000, LIMIT) == CRSIM_RETURNED && crsim_register(sim, 0) == value);
    }
    put_words(sim, CODE_START, "5a10 0aee");
    EXPECT(crsim_call(sim, CODE_START, LIMIT) == CRSIM_RETURNED && has_state(sim, "r0=1"));
    put_words(sim, CODE_START, "5a20");
    EXPECT(crsim_call(sim, CODE_START, LIMIT) == CRSIM_RETURNED && has_state(sim, "r0=2"));
    crsim_close(sim);
}

static void check_stacks(void)
{
    static const struct {
        const char *words, *state;
        enum crsim_stop stop;
        uint32_t bytes;
    } cases[] = {
        { "0170 0aee", "sp=8010", CRSIM_RETURNED, 16 },
        { "0170 0100 0aee", "sp=8010", CRSIM_STACK_OVERFLOW, 16 },
        { "60bf ffee 0aee", "sp=8010", CRSIM_STACK_OVERFLOW, 0 },
        { "0014 c0cf 0aee", "sp=8010 r12=100", CRSIM_STACK_OVERFLOW, 0 },
        { "0014 c0cf 0aee", "sp=8010 r12=10000", CRSIM_STACK_OVERFLOW, 0 },
        { "55f0 0014 c0c0 550f 0aee", "sp=8010 r12=100", CRSIM_STACK_OVERFLOW, 0 }, /* alloca */
        { "55cf 0170 0aee", "sp=8010 r12=7000", CRSIM_RETURNED, 0 }, /* another task's stack */
        { "00c5", "isp=900c cfg=100 intbase=a000 @a014=00080000", CRSIM_STACK_OVERFLOW, 0 },
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct crsim *sim = machine_with("", cases[i].words);
        sim->stack = (struct stack){ 0x8000, 0x8010, 0x8010 };
        sim->interrupt_stack = (struct stack){ 0x9000, 0x900C, 0x900C };
        set_state(sim, cases[i].state);
        EXPECT(crsim_call(sim, CODE_START, LIMIT) == cases[i].stop);
        EXPECT(crsim_stack_bytes(sim) == cases[i].bytes);
        EXPECT(crsim_interrupt_stack_bytes(sim) == (strstr(cases[i].state, "isp") ? 12 : 0));
        crsim_close(sim);
    }
}

/* r0 counts to 10, and is stored at (r12) each time. */
static const char counting_loop[] = "5a00 3210 d00c 52a0 1f1d 0aee";

static void check_debugging(void)
{
    struct crsim *sim = machine_with("", counting_loop);

    set_state(sim, "r12=8000");
    EXPECT(crsim_call(sim, CODE_START, LIMIT) == CRSIM_RETURNED && has_state(sim, "r0=a"));
    EXPECT(crsim_instructions(sim) == 42 && crsim_cycles(sim) == 72);

    EXPECT(crsim_add_breakpoint(sim, 0x1004));
    EXPECT(crsim_call(sim, CODE_START, LIMIT) == CRSIM_BREAKPOINT &&
           has_state(sim, "pc=1004 r0=1"));
    EXPECT(crsim_step(sim) == CRSIM_RUNNING);
    EXPECT(crsim_run(sim, LIMIT) == CRSIM_BREAKPOINT && has_state(sim, "pc=1004 r0=2"));
    EXPECT(crsim_remove_breakpoint(sim, 0x1004) && !crsim_remove_breakpoint(sim, 0x1004));

    EXPECT(crsim_add_watchpoint(sim, 0x8001, 1, CRSIM_WRITE));
    EXPECT(crsim_run(sim, LIMIT) == CRSIM_WATCHPOINT && has_state(sim, "pc=1006 @8000=0200"));
    EXPECT(crsim_stop_address(sim) == 0x8001);
    EXPECT(crsim_remove_watchpoint(sim, 0x8001, 1, CRSIM_WRITE));
    EXPECT(crsim_add_watchpoint(sim, 0x8000, 2, CRSIM_READ));
    EXPECT(crsim_run_to(sim, 0x100A, LIMIT) == CRSIM_BREAKPOINT && has_state(sim, "r0=a"));
    EXPECT(crsim_run(sim, LIMIT) == CRSIM_RETURNED);
    crsim_close(sim);
}

static void check_interrupting_anywhere(void)
{
    struct crsim *sim = machine_with("", counting_loop);

    put_words(sim, 0x2000, "3211 5311 0003"); /* counts in r1, and spoils the flags */
    set_state(sim, "r12=8000 isp=9000 r1=0");
    for (unsigned before = 0; before < 42; before++) {
        crsim_begin_call(sim, CODE_START);
        for (unsigned i = 0; i < before; i++)
            EXPECT(crsim_step(sim) == CRSIM_RUNNING);
        EXPECT(crsim_interrupt(sim, 0x2000) == CRSIM_RUNNING);
        EXPECT(crsim_run(sim, LIMIT) == CRSIM_RETURNED && has_state(sim, "r0=a isp=9000"));
    }
    EXPECT(crsim_register(sim, 1) == 42);
    crsim_close(sim);
}

static void check_traps(void)
{
    struct crsim *sim = machine_with("", "2c00 2c00 2c00 0000");

    put_words(sim, 0x2000, "3211 0003");
    set_state(sim, "r1=0 isp=8006 cfg=100 intbase=9000 @9024=00100000 psr=2");
    EXPECT(crsim_run(sim, LIMIT) == CRSIM_UNDEFINED && has_state(sim, "r1=3 pc=1006"));

    sim->traps_faults = true;
    set_state(sim, "psr=0 @9028=00110000 @9030=00120000");
    EXPECT(crsim_step(sim) == CRSIM_RUNNING && has_state(sim, "pc=2200 @8000=03080000"));
    put_words(sim, 0x2200, "0aee");
    set_state(sim, "ra=800000");
    EXPECT(crsim_run_to(sim, 0x2400, LIMIT) == CRSIM_BREAKPOINT);
    EXPECT(crsim_last_vector(sim) == VECTOR_IAD);
    crsim_close(sim);
}

/* Whatever a first word decodes to must not depend on words beyond its length. */
static void check_lengths(void)
{
    for (uint32_t first = 0; first <= UINT16_MAX; first++) {
        uint16_t words[] = { (uint16_t)first, 0x4012, 0x3456 };
        struct instruction_text text[3];

        for (size_t i = 0; i < 3; i++) {
            struct instruction instruction = decode(words, CODE_START);
            text[i] = instruction_text(&instruction);
            words[2 - i] ^= 0x0022;
        }

        unsigned length = instruction_length((uint16_t)first);
        if (strcmp(text[0].text, "(undefined)") != 0) {
            EXPECT((strcmp(text[0].text, text[1].text) != 0) == (length == 6));
            EXPECT((strcmp(text[1].text, text[2].text) != 0) == (length >= 4));
        }
    }
}

int main(void)
{
    check_faults();
    check_fresh_memory();
    check_stalls();
    check_changing_code();
    check_stacks();
    check_debugging();
    check_interrupting_anywhere();
    check_traps();
    check_lengths();
    return verdict();
}
