/* SPDX-License-Identifier: BSD-2-Clause */
/* Division by a constant multiplies. */
/* test: compile -O2 */
/* expect-asm[0]: \t(bal|br)\t.*_ */
/* expect-asm: muluw */
#include <stdint.h>

uint16_t tenth(uint16_t a)
{
    return a / 10;
}

int16_t rest_of_seven(int16_t a)
{
    return (int16_t)(a % 7);
}

uint32_t thousandth(uint32_t a)
{
    return a / 1000;
}

int32_t signed_thousandth(int32_t a)
{
    return a / 1000;
}

uint32_t seconds_of_day(uint32_t a, uint32_t *days)
{
    *days = a / 86400;
    return a % 86400;
}
