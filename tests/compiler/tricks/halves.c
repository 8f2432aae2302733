/* SPDX-License-Identifier: BSD-2-Clause */
/* Half of a 32-bit operation that is dead or idle is left out. */
/* test: compile -O2 */
/* expect-asm[0]: \t(andd|ord|xord|lshd|ashud|subd)\t */
#include <stdint.h>

uint16_t high(uint32_t a)
{
    return (uint16_t)(a >> 16);
}

uint32_t set_top(uint32_t a)
{
    return a | 0x80000000;
}

uint32_t join(uint16_t upper, uint16_t lower)
{
    return (uint32_t)upper << 16 | lower;
}

uint32_t swap_words(uint32_t a)
{
    return a << 16 | a >> 16;
}
