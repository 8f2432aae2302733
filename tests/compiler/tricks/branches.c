/* SPDX-License-Identifier: BSD-2-Clause */
/* Tests for zero and of one bit need no compare, and a truth value needs no branch. */
/* test: compile -O2 */
/* test: compile -Os */
/* expect-asm: \tb(eq|ne)0w\t */
/* expect-asm: \ttbit\t\$5, */
/* expect-asm: \ttbitb\t\$3,_status */
/* expect-asm: \ts(lt|gt)\t */
/* expect-asm[1]: \tcmp */
volatile unsigned char status;
volatile int out;

void on_zero(int a)
{
    if (a)
        out = 1;
    out = 2;
}

void on_bit(int a)
{
    if (a & 32)
        out = 1;
    out = 2;
}

void wait_for_bit(void)
{
    while (!(status & 8))
        continue;
}

int less(int a, int b)
{
    return a < b;
}
