/* SPDX-License-Identifier: BSD-2-Clause */
/* A comment "runs N" gives the number of times that its line runs. */
static volatile int sink;

void dropped_by_the_linker(void)
{
    for (int i = 0; i < 100; i++)
        sink += i * i * i;
}

__attribute__((noipa)) static void never_called(void)
{
    sink = 1; /* runs 0 */
}

__attribute__((noipa)) static void hot(int round)
{
    if (round % 3 == 0) /* runs 300 */
        sink = round;   /* runs 100 */
}

int main(void)
{
#pragma GCC unroll 1 /* copies of a line are counted apart */
    for (int round = 0; round < 300; round++)
        hot(round); /* runs 300 */
    if (sink < 0)   /* runs 1 */
        never_called();
    return 0;
}
