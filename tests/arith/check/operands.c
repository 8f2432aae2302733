/* SPDX-License-Identifier: BSD-2-Clause */
#include "operands.h"

#include <math.h>

#include "../../../libc/math/float_bits.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static uint64_t state;

void seed_random(uint64_t seed)
{
    state = seed;
}

uint64_t random_bits(void)
{
    state += 0x9e3779b97f4a7c15;

    uint64_t mixed = (state ^ state >> 32) * 0xd6e8feb86659fd93;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93;
    return mixed ^ mixed >> 32;
}

static unsigned below(unsigned limit)
{
    return (unsigned)((random_bits() >> 32) * limit >> 32);
}

/* Plain random bits, or random bits with a long run of zeros or ones. */
static uint64_t patterned(unsigned bits)
{
    uint64_t value = random_bits();
    uint64_t run = mask_of(below(bits + 1));

    if (below(2))
        run ^= mask_of(below(bits + 1));
    switch (below(4)) {
    case 0:
        return (value | run) & mask_of(bits);
    case 1:
        return value & ~run & mask_of(bits);
    default:
        return value & mask_of(bits);
    }
}

static uint64_t any_length(unsigned bits)
{
    uint64_t value = patterned(bits) >> below(bits);

    return (below(4) ? value : -value) & mask_of(bits);
}

/* Each power of two and its neighbours, with either sign. */
static uint64_t edge_integer(uint64_t index, unsigned bits)
{
    uint64_t value = (UINT64_C(1) << index / 6) + index % 3 - 1;

    return (index % 6 < 3 ? value : -value) & mask_of(bits);
}

static uint64_t integer_edges(unsigned bits)
{
    return 36 * bits * bits;
}

static struct operands make_integers(uint64_t index, unsigned bits)
{
    if (index < integer_edges(bits))
        return (struct operands){ edge_integer(index % (6 * bits), bits),
                                  edge_integer(index / (6 * bits), bits) };

    uint64_t a = below(2) ? patterned(bits) : any_length(bits);
    uint64_t b = any_length(bits);
    /* An estimate that is a hair too large shows only just below a multiple. */
    if (b != 0 && below(3) == 0)
        a = (a - a % b - below(2)) & mask_of(bits);
    return (struct operands){ a, b };
}

static uint64_t shift_edges(unsigned bits)
{
    return 6 * bits * bits;
}

static struct operands make_shift(uint64_t index, unsigned bits)
{
    return (struct operands){ index < shift_edges(bits) ? edge_integer(index / bits, bits)
                                                        : patterned(bits),
                              index % bits };
}

/* Around every limit at which a routine changes its path. */
static const uint8_t edge_exponents[] = { 0,   1,   2,   23,  24,  25,  26,  63,  64,  95,
                                          102, 103, 104, 125, 126, 127, 128, 150, 151, 157,
                                          158, 159, 189, 190, 191, 252, 253, 254, 255 };
static const uint32_t edge_fractions[] = { 0,        1,        2,        0x00ffff, 0x3fffff,
                                           0x400000, 0x400001, 0x7ffffe, 0x7fffff };
enum { EDGE_FLOATS = 2 * COUNT(edge_exponents) * COUNT(edge_fractions) };

static uint32_t float_from(unsigned sign, unsigned exponent, uint32_t fraction)
{
    return (uint32_t)sign << 31 | (exponent & 255) << 23 | fraction;
}

static uint32_t edge_float(uint64_t index)
{
    return float_from(index % 2, edge_exponents[index / 2 / COUNT(edge_fractions)],
                      edge_fractions[index / 2 % COUNT(edge_fractions)]);
}

static uint64_t single_edges(unsigned bits)
{
    (void)bits;
    return EDGE_FLOATS;
}

static uint64_t float_edges(unsigned bits)
{
    (void)bits;
    return EDGE_FLOATS * EDGE_FLOATS;
}

static struct operands make_floats(uint64_t index, unsigned bits)
{
    if (index < float_edges(bits))
        return (struct operands){ edge_float(index % EDGE_FLOATS),
                                  edge_float(index / EDGE_FLOATS) };

    unsigned exponent = below(2) ? below(256) : 95 + below(64);
    uint32_t a = float_from(below(2), exponent, patterned(23));
    unsigned near = below(2) ? below(5) - 2 : below(65) - 32;
    const unsigned partners[] = {
        below(256),
        95 + below(64),
        exponent + near,
        exponent + near,
        127 - exponent + near, /* a product or quotient at a limit */
        381 - exponent + near,
        127 + exponent + near,
    };
    if (below(16) == 0)
        return (struct operands){ a, (uint32_t)(a + any_length(32) % 0x1000000) ^ below(2) << 31 };
    return (struct operands){ a, float_from(below(2), partners[below(COUNT(partners))],
                                            patterned(23)) };
}

static struct operands make_float(uint64_t index, unsigned bits)
{
    return make_floats(index < EDGE_FLOATS ? index : UINT64_MAX, bits);
}

/* Mostly a base, often near 1, with a power that keeps the result near the range of float. */
static struct operands make_power(uint64_t index, unsigned bits)
{
    struct operands pair = make_floats(index, bits);

    if (index < float_edges(bits) || below(8) == 0)
        return pair;
    if (below(2))
        pair.a = ONE_BITS + (patterned(24) >> below(24)) * (below(2) ? 1 : -1);

    double y = (below(1 << 30) * 0x1p-30 * 282 - 152) / log2(fabs((double)float_of(pair.a)));
    return (struct operands){ (uint32_t)pair.a,
                              bits_of((float)(pair.a & SIGN_BIT || below(8) == 0 ? rint(y) : y)) };
}

/* A float and a 16-bit power of two. */
static struct operands make_scaling(uint64_t index, unsigned bits)
{
    return (struct operands){ make_float(index, bits).a,
                              (uint16_t)(below(2) ? below(601) - 300 : any_length(16)) };
}

const struct operand_kind scalings = { single_edges, make_scaling };
const struct operand_kind floats = { single_edges, make_float };
const struct operand_kind integer_pairs = { integer_edges, make_integers };
const struct operand_kind shifts = { shift_edges, make_shift };
const struct operand_kind float_pairs = { float_edges, make_floats };
const struct operand_kind powers = { float_edges, make_power };
