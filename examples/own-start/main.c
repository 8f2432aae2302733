/* SPDX-License-Identifier: BSD-2-Clause */
/* A replaced start:  crcc -Os main.c start.sp -Wl,--stack-size=1K -o own-start.x */
/* test: run sets=all start.sp -Wl,--stack-size=1K */
/* expect-output: At first, less than 100 bytes of stack were used. */
/* expect-output: After a deep call, more than 500. */
#include "paint.h"
#include <stdint.h>
#include <stdio.h>

extern const unsigned __STACK_LIMIT[], __STACK_START[];

static long stack_bytes_used(void)
{
    const unsigned *word = __STACK_LIMIT;
    while (*word == PAINT)
        word++;
    return (uintptr_t)__STACK_START - (uintptr_t)word;
}

__attribute__((noinline)) static void deep_call(void)
{
    volatile char buffer[500];
    for (unsigned i = 0; i < sizeof buffer; i++)
        buffer[i] = 0;
}

int main(void)
{
    if (stack_bytes_used() < 100)
        puts("At first, less than 100 bytes of stack were used.");
    deep_call();
    if (stack_bytes_used() > 500)
        puts("After a deep call, more than 500.");
    return 0;
}
