/* SPDX-License-Identifier: BSD-2-Clause */
/* For interrupts.sh: a timer interrupts assembly routines, which call back into C. */
#include <asm.h>
#include <sim.h>

void with_cfi(void);

volatile int ticks, steps;
int *volatile nowhere = (int *)0xE00000;

__attribute__((noipa)) static void count_tick(void)
{
    ticks++;
}

__attribute__((interrupt)) void __vector_17(void)
{
    count_tick();
    (void)T0CSR;
}

void await_tick(void)
{
    set_i_bit();
    while (ticks == 0)
        continue;
}

/* For the debugger to call: it lasts several ticks. */
__attribute__((used, retain)) static void idle(void)
{
    for (volatile int i = 0; i < 1000; i++)
        continue;
}

__attribute__((noipa)) static void take_steps(void)
{
    steps = 1;
    steps = 2;
    steps = 3;
}

int main(void)
{
    TWMT0 = 1;
    T0CSR = T0CSR_RESTART | T0CSR_INTERRUPT;
    IENAM0 = 1 << IRQ_TIMER;
    with_cfi();
    take_steps();
    __asm__ volatile("movw $0, r0; excp bpt" : : : "r0");
    return *nowhere;
}
