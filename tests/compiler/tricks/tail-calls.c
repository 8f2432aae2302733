/* SPDX-License-Identifier: BSD-2-Clause */
/* A call in tail position is a branch, also when it stands for an operator. */
/* test: compile -O2 */
/* test: compile sets=lib16cp_O -Os */
/* expect-asm[3]: \tbr\t_ */
/* expect-asm[1]: \tjump\t\(r\d */
/* expect-asm[0]: \t(bal|jal|push)\t */
#include <stdint.h>

int other(int value);

int direct(int value)
{
    return other(value + 1);
}

int indirect(int (*function)(int), int value)
{
    return function(value);
}

float sum(float a, float b)
{
    return a + b;
}

uint64_t quotient(uint64_t a, uint64_t b)
{
    return a / b;
}
