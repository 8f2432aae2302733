/* SPDX-License-Identifier: BSD-2-Clause */
/* Seeded operands, shaped so that carries, ties and special values are common. */
#ifndef OPERANDS_H
#define OPERANDS_H

#include <stddef.h>
#include <stdint.h>

struct operands {
    uint64_t a, b;
};

/* A kind of operands: `edges` structured cases, then random ones without end. */
struct operand_kind {
    uint64_t (*edges)(unsigned bits);
    struct operands (*make)(uint64_t index, unsigned bits);
};

extern const struct operand_kind integer_pairs, shifts, floats, float_pairs, powers, scalings;

void seed_random(uint64_t seed);
uint64_t random_bits(void);

static inline uint64_t mask_of(unsigned bits)
{
    return bits == 0 ? 0 : UINT64_MAX >> (64 - bits);
}

#endif
