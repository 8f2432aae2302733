/* SPDX-License-Identifier: BSD-2-Clause */
/* One compare serves a three-way choice, and a count-down or an overflow check needs none. */
/* test: compile -Os */
/* expect-asm[1]: \tcmp */
/* expect-asm: \taddw\t\$-1,r\d+\n\tbc[cs]\t */
/* expect-asm: \taddd\t.*\n\tbf[cs]\t */
volatile int out;

void three_ways(long a, long b)
{
    if (a == b)
        out = 1;
    else if (a < b)
        out = 20;
    out = 3;
}

void pulses(void)
{
    for (int i = 0; i < 1000; i++)
        out = 1;
    out = 0;
}

long checked(long a, long b)
{
    long sum;
    if (__builtin_add_overflow(a, b, &sum))
        out = 1;
    out = 2;
    return sum;
}
