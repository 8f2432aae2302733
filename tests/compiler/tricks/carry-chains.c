/* SPDX-License-Identifier: BSD-2-Clause */
/* 64-bit sums use the carry. */
/* test: compile -O2 */
/* expect-asm[2]: \taddcw\t */
/* expect-asm[2]: \tsubcw\t */
/* expect-asm[0]: \tcmp */
#include <stdint.h>

void add(uint64_t *total, const uint64_t *amount)
{
    *total += *amount;
}

void take(uint64_t *total, const uint64_t *amount)
{
    *total -= *amount;
}
