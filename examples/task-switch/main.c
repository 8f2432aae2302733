/* SPDX-License-Identifier: BSD-2-Clause */
/* Pre-emptive tasks:  crcc -O2 -mboard=sim main.c switch.sp -o task-switch.x
   Two tasks that never yield share the processor with main, a timer tick at a time. */
/* test: run sets=all -mboard=sim switch.sp */
/* expect-output: squares: 2668667000 */
/* expect-output: odd numbers: 25000000 */
/* expect-output: each task was interrupted */
#include <asm.h>
#include <sim.h>
#include <stdint.h>
#include <stdio.h>

enum { TASKS = 3, PSR_INTERRUPTS_ON = 0x0A00 };

/* A suspended task, as switch.sp leaves it on the task's stack. */
struct context {
    void (*address)(void);
    uint16_t psr, padding;
    uint16_t r0_to_r11[12];
    uint32_t r12, r13, ra;
};

struct stack {
    uint32_t room[48];
    struct context first;
};

/* Task 0 is main, on the program's own stack. */
static struct context *suspended[TASKS];
static volatile unsigned turns[TASKS];
static volatile uint32_t results[TASKS];
static volatile uint8_t finished[TASKS];

struct context *next_task(struct context *context)
{
    static unsigned running;

    (void)T0CSR; /* ends the timer's request */
    suspended[running] = context;
    turns[running] += !finished[running];
    running = (running + 1) % TASKS;
    return suspended[running];
}

static void create_task(int task, struct stack *stack, void (*function)(void))
{
    stack->first.address = function;
    stack->first.psr = PSR_INTERRUPTS_ON;
    suspended[task] = &stack->first;
}

static _Noreturn void finish(int task)
{
    finished[task] = 1;
    for (;;)
        _wait_();
}

static void add_squares(void)
{
    for (uint32_t n = 1; n <= 2000; n++)
        results[1] += n * n;
    finish(1);
}

static void add_odd_numbers(void)
{
    for (uint32_t n = 1; n < 10000; n += 2)
        results[2] += n;
    finish(2);
}

int main(void)
{
    static struct stack stacks[2];

    create_task(1, &stacks[0], add_squares);
    create_task(2, &stacks[1], add_odd_numbers);

    TWMT0 = SLOW_CLOCK_HZ / 1000;
    T0CSR = T0CSR_RESTART | T0CSR_INTERRUPT;
    IENAM0 = 1U << IRQ_TIMER;
    set_i_bit();
    while (!finished[1] || !finished[2])
        continue;
    clear_i_bit();

    printf("squares: %lu\nodd numbers: %lu\n", (unsigned long)results[1],
           (unsigned long)results[2]);
    if (turns[1] > 1 && turns[2] > 1)
        puts("each task was interrupted");
    return 0;
}
