/* SPDX-License-Identifier: BSD-2-Clause */
/* A word rotates, or swaps its bytes, by one shift of a pair. */
/* test: compile -O2 */
/* expect-asm[4]: \tlshd\t */
/* expect-asm[0]: \t(or[bwd]|bal)\t|\tbr\t_ */
#include <stdint.h>

uint16_t rotate(uint16_t a)
{
    return a << 3 | a >> 13;
}

uint16_t swap_16(uint16_t a)
{
    return __builtin_bswap16(a);
}

uint32_t swap_32(uint32_t a)
{
    return __builtin_bswap32(a);
}
