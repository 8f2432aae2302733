/* SPDX-License-Identifier: BSD-2-Clause */
/* Variables and a function in a memory of their own:  crcc -O2 main.c -T fast.ld -o fast-ram.x
   Start-up copies them there, with no change to it. */
/* test: run sets=standard,far -T fast.ld */
/* expect-output: count is 4, at 0xd000xx; tick runs at 0xd000xx */
#include <stdint.h>
#include <stdio.h>

__attribute__((section(".fast"))) static int count = 3;

__attribute__((section(".fast_text"), noinline)) static void tick(void)
{
    count++;
}

int main(void)
{
    tick();
    /* A pointer to a function holds half its address. */
    printf("count is %d, at %#lxxx; tick runs at %#lxxx\n", count,
           (unsigned long)((uintptr_t)&count >> 8), (unsigned long)((uintptr_t)tick * 2 >> 8));
    return 0;
}
