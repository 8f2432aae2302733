/* SPDX-License-Identifier: BSD-2-Clause */
/* Seeded operands that favour the edges of each width. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

static uint32_t random_state = 2463534242;

static uint32_t random_32(void)
{
    random_state ^= random_state << 13;
    random_state ^= random_state >> 17;
    return random_state ^= random_state << 5;
}

static uint64_t random_operand(void)
{
    static const uint16_t edges[8] = { 0, 0, 0xffff, 0xffff, 1, 0x7fff, 0x8000, 0xfffe };
    uint64_t value = 0;

    for (int word = 0; word < 4; word++) {
        uint32_t choice = random_32();
        value = value << 16 | (choice & 0x10000 ? (uint16_t)choice : edges[choice & 7]);
    }
    return value;
}

/* X, as a value of which the compiler knows nothing. */
#define OPAQUE(x) (*(volatile __typeof__(x) *)&(__typeof__(x)){ x })

#endif
