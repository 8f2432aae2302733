/* SPDX-License-Identifier: BSD-2-Clause */
#include "target.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../../libc/math/float_bits.h"
#include "accuracy.h"
#include "crsim.h"

enum { CYCLE_LIMIT = 100000, FIRST_KEPT = 7, LAST_KEPT = 13, CALL_BYTES = 32 };
enum { TARGET_EDOM = 33, TARGET_ERANGE = 34 };

/* A call's arguments and results, as the harness lays them out.  The host is little-endian. */
struct call {
    uint16_t registers[4]; /* r2 to r5, and afterwards r0 to r3 */
    uint32_t stack[3];     /* a 64-bit second argument, and a pointer to `remainder` */
    uint32_t guard;
    uint64_t remainder;
};
static_assert(sizeof(struct call) == CALL_BYTES, "harness.sp knows this layout");

static struct crsim *sim;
static uint32_t stack, interrupt_stack, status;
static uint32_t intruder, intruding_routine, intruding_call, traps, target_errno, target_abort;

static uint32_t address_of(const char *name)
{
    uint32_t address;

    if (!crsim_symbol(sim, name, &address)) {
        printf("the program lacks %s\n", name);
        exit(EXIT_FAILURE);
    }
    return address;
}

bool open_target(const char *path)
{
    struct error error;

    sim = crsim_open(path, &error);
    if (!sim) {
        puts(error.text);
        return false;
    }
    if (crsim_run_to(sim, address_of("main"), CYCLE_LIMIT) != CRSIM_BREAKPOINT) {
        puts(crsim_stop_message(sim));
        return false;
    }
    stack = crsim_register(sim, CRSIM_SP) - CALL_BYTES;
    interrupt_stack = crsim_register(sim, CRSIM_ISP);
    status = crsim_register(sim, CRSIM_PSR);
    intruder = address_of("intruder");
    intruding_routine = address_of("intruding_routine");
    intruding_call = address_of("intruding_call");
    traps = address_of("traps");
    target_errno = address_of("errno");
    target_abort = address_of("abort");
    return true;
}

/* Read a counter of the program, and clear it. */
static uint16_t collect(uint32_t address)
{
    uint16_t value = 0;

    crsim_read(sim, address, &value, sizeof value);
    if (value != 0)
        crsim_write(sim, address, &(uint16_t){ 0 }, sizeof value);
    return value;
}

/* A call that is to lie at `address`.  Whatever is no argument is junk. */
static struct call prepare(const struct routine *routine, struct operands operands,
                           uint32_t address)
{
    unsigned bits = routine->operand_bits;
    uint64_t junk = random_bits();
    uint64_t words = operands.a;
    uint64_t second = operands.b;

    if (bits < 64)
        words |= operands.b << bits | (junk & ~mask_of(2 * bits));
    if (routine->operands == &shifts)
        second |= junk << 16;
    return (struct call){ { words, words >> 16, words >> 32, words >> 48 },
                          { second, second >> 32, address + offsetof(struct call, remainder) },
                          address,
                          junk };
}

static bool same_value(const struct routine *routine, uint64_t got, uint64_t expected)
{
    if (routine->shape == FLOAT_RESULT && isnan(float_of(expected)))
        return isnan(float_of(got)) && got & QUIET_BIT;
    return ((got ^ expected) & mask_of(routine->result_bits)) == 0;
}

static bool fails(const struct routine *routine, struct operands operands, const char *why)
{
    printf("%s(0x%" PRIx64 ", 0x%" PRIx64 "): %s\n", routine->name, operands.a, operands.b, why);
    return false;
}

static bool has_results(const struct routine *routine, struct operands operands,
                        const struct call *call, struct outcome expected)
{
    uint64_t value = 0;
    char why[128];

    for (int i = 3; i >= 0; i--)
        value = value << 16 | call->registers[i];

    if (routine->shape == CLOSE_RESULT) {
        double ulps = error_in_ulps(float_of(value), expected.exact);
        if (ulps <= expected.most_ulps)
            return true;
        snprintf(why, sizeof why, "gave %a for %a, %g ulp away", float_of(value), expected.exact,
                 ulps);
        return fails(routine, operands, why);
    }

    uint64_t remainder = routine->shape == REMAINDER_ABOVE    ? value >> routine->result_bits
                         : routine->shape == REMAINDER_STORED ? call->remainder
                                                              : expected.remainder;
    if (same_value(routine, value, expected.value) &&
        same_value(routine, remainder, expected.remainder))
        return true;
    snprintf(why, sizeof why, "gave %" PRIx64 ", %" PRIx64 " for %" PRIx64 ", %" PRIx64, value,
             remainder, expected.value, expected.remainder);
    return fails(routine, operands, why);
}

/* The stack arguments start at sp. */
static uint32_t call_address(void)
{
    return stack - offsetof(struct call, stack);
}

static uint32_t kept_value(uint64_t junk, unsigned number)
{
    return (uint32_t)(junk >> 2 * number) & (number < 12 ? UINT16_MAX : UINT32_MAX);
}

/* Returns the junk that fills the other registers. */
static uint64_t begin(const struct routine *routine, uint32_t entry, struct operands operands)
{
    struct call call = prepare(routine, operands, call_address());
    uint64_t junk = random_bits();

    for (unsigned number = 0; number <= LAST_KEPT; number++)
        crsim_set_register(sim, number,
                           number >= 2 && number <= 5 ? call.registers[number - 2]
                                                      : kept_value(junk, number));
    crsim_set_register(sim, CRSIM_SP, stack);
    crsim_set_register(sim, CRSIM_ISP, interrupt_stack);
    crsim_set_register(sim, CRSIM_PSR, (status & ~0xe5U) | (junk >> 56 & 0xe5)); /* C L F Z N */
    crsim_write(sim, call_address(), &call, sizeof call);
    crsim_begin_call(sim, entry);
    return junk;
}

static bool has_ended_well(const struct routine *routine, struct operands operands,
                           struct outcome expected, uint64_t junk)
{
    struct call call;

    for (unsigned number = FIRST_KEPT; number <= LAST_KEPT; number++)
        if (crsim_register(sim, number) != kept_value(junk, number))
            return fails(routine, operands, "changed a register that it must keep");
    crsim_read(sim, call_address(), &call, sizeof call);
    if (crsim_register(sim, CRSIM_SP) != stack || call.guard != call_address())
        return fails(routine, operands, "damaged the stack");
    if (collect(traps) != (expected.ending == DIVIDES_BY_ZERO))
        return fails(routine, operands, "raised DVZ wrongly, or failed to");
    for (unsigned i = 0; i < 4; i++)
        call.registers[i] = crsim_register(sim, i);
    return expected.ending != RETURNS || has_results(routine, operands, &call, expected);
}

static uint16_t errno_on_target(int error)
{
    return error == EDOM ? TARGET_EDOM : error == ERANGE ? TARGET_ERANGE : 0;
}

static bool check_case(const struct routine *routine, uint32_t entry, struct operands operands)
{
    struct outcome expected = routine->expect(operands.a, operands.b, routine->operand_bits);
    uint64_t junk = begin(routine, entry, operands);

    if (expected.ending == ABORTS)
        return crsim_run_to(sim, target_abort, CYCLE_LIMIT) == CRSIM_BREAKPOINT ||
               fails(routine, operands, "did not abort");
    if (crsim_run(sim, CYCLE_LIMIT) != CRSIM_RETURNED)
        return fails(routine, operands, crsim_stop_message(sim));
    uint16_t error = collect(target_errno);
    if (expected.error != ANY_ERROR && error != errno_on_target(expected.error))
        return fails(routine, operands, "left the wrong errno");
    return has_ended_well(routine, operands, expected, junk);
}

bool check_results(const struct routine *routine, uint64_t count)
{
    uint32_t entry = address_of(routine->name);
    uint64_t cases = routine->operands->edges(routine->operand_bits) + count;
    uint64_t first_cycle = crsim_cycles(sim);
    uint64_t most_cycles = 0;

    collect(target_errno);
    for (uint64_t i = 0; i < cases; i++) {
        uint64_t start = crsim_cycles(sim);
        if (!check_case(routine, entry, routine->operands->make(i, routine->operand_bits)))
            return false;
        if (crsim_cycles(sim) - start > most_cycles)
            most_cycles = crsim_cycles(sim) - start;
    }
    if (cases == 0)
        return fails(routine, (struct operands){ 0, 0 }, "has no cases");
    printf("%s: %" PRIu64 " cases, %" PRIu64 " model cycles on average and %" PRIu64 " at most\n",
           routine->name, cases, (crsim_cycles(sim) - first_cycle) / cases, most_cycles);
    return true;
}

/* A seeded case that returns. */
static struct operands plain_case(const struct routine *routine, struct outcome *expected)
{
    struct operands operands;

    do {
        operands =
            routine->operands->make(random_bits() | UINT64_C(1) << 63, routine->operand_bits);
        *expected = routine->expect(operands.a, operands.b, routine->operand_bits);
    } while (expected->ending != RETURNS);
    return operands;
}

/* Interrupt with a call of the same routine, and come back to the same instruction. */
static bool intrude(const struct routine *routine)
{
    struct outcome expected;
    struct operands operands = plain_case(routine, &expected);
    struct call call = prepare(routine, operands, intruding_call);

    crsim_write(sim, intruding_call, &call, sizeof call);
    crsim_interrupt(sim, intruder);
    while (crsim_register(sim, CRSIM_ISP) != interrupt_stack)
        if (crsim_step(sim) != CRSIM_RUNNING)
            return fails(routine, operands, crsim_stop_message(sim));
    crsim_read(sim, intruding_call, &call, sizeof call);
    return has_results(routine, operands, &call, expected);
}

bool check_reentrancy(const struct routine *routine, uint64_t count)
{
    uint32_t entry = address_of(routine->name);

    crsim_write(sim, intruding_routine, &(uint32_t){ entry / 2 }, sizeof entry);
    for (uint64_t i = 0; i < count; i++) {
        struct outcome expected;
        struct operands operands = plain_case(routine, &expected);
        uint64_t junk = begin(routine, entry, operands);
        enum crsim_stop stop = CRSIM_RUNNING;
        while (stop == CRSIM_RUNNING) {
            if (!intrude(routine))
                return false;
            stop = crsim_step(sim);
        }
        if (stop != CRSIM_RETURNED)
            return fails(routine, operands, crsim_stop_message(sim));
        if (!has_ended_well(routine, operands, expected, junk))
            return false;
    }
    return true;
}
