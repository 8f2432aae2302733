/* SPDX-License-Identifier: BSD-2-Clause */
/* mac saturates, so it stands only for sums that may not overflow, or cannot. */
/* test: compile -O2 -mmac */
/* expect-asm[1]: \tmacsw\t */
/* expect-asm[1]: \tmacuw\t */

/* test: compile -O2 -mmac -fwrapv */
/* expect-asm[0]: \tmacsw\t */

/* test: compile -O2 */
/* expect-asm[0]: \tmac */
#include <stdint.h>

int32_t undefined_overflow(int32_t sum, int16_t a, int16_t b)
{
    return sum + (int32_t)a * b;
}

uint32_t wraps(uint32_t sum, uint16_t a, uint16_t b)
{
    return sum + (uint32_t)a * b;
}

uint32_t cannot_overflow(uint16_t sum, uint16_t a, uint16_t b)
{
    return sum + (uint32_t)a * b;
}
