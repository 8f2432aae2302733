/* SPDX-License-Identifier: BSD-2-Clause */
/* A timer interrupt, 64 times a second, with the core asleep in between:
   crcc -O2 timer.c -o timer.x && crsim --latency timer.x */
/* test: run sets=all */
/* expect-output: 32 ticks took 500 ms */
#include <asm.h>
#include <sim.h>
#include <stdio.h>
#include <time.h>

enum { TICKS_PER_SECOND = 64, TICKS_WANTED = 32 };

static volatile int ticks;

/* The name puts it in the dispatch table, at 16 + IRQ_TIMER. */
__attribute__((interrupt)) void __vector_17(void)
{
    if (T0CSR & T0CSR_TERMINAL_COUNT)
        ticks++;
}

int main(void)
{
    TWMT0 = SLOW_CLOCK_HZ / TICKS_PER_SECOND - 1;
    T0CSR = T0CSR_RESTART | T0CSR_INTERRUPT;
    clock_t start = clock();
    IENAM0 = 1 << IRQ_TIMER;
    set_i_bit();

    /* Test with interrupts off, or the last one could come between the test and the wait. */
    _di_();
    while (ticks < TICKS_WANTED) {
        _eiwait_();
        _di_();
    }

    long milliseconds = (long)((clock() - start + CLOCKS_PER_SEC / 2000) / (CLOCKS_PER_SEC / 1000));
    printf("%d ticks took %ld ms\n", ticks, milliseconds);
    return 0;
}
