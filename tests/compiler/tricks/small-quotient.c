/* SPDX-License-Identifier: BSD-2-Clause */
/* A remainder that one subtraction gives needs no multiplication. */
/* test: compile -O2 */
/* expect-asm[0]: \t(bal|mul) */
#include <stdint.h>

uint16_t sum_of(const uint8_t *bytes, int count)
{
    uint16_t sum = 0;
    while (count--)
        sum = (sum + *bytes++) % 255;
    return sum;
}
