/* SPDX-License-Identifier: BSD-2-Clause */
#ifndef TESTS_LIBC_RANDOM_H
#define TESTS_LIBC_RANDOM_H

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define ANY_OF(array) ((array)[random_below(COUNT_OF(array))])

static uint32_t random_state = 2463534242UL;

static inline uint32_t random_bits(void)
{
    random_state ^= random_state << 13;
    random_state ^= random_state >> 17;
    return random_state ^= random_state << 5;
}

static inline unsigned random_below(unsigned limit)
{
    return (unsigned)(random_bits() % limit);
}

#endif
