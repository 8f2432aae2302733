/* SPDX-License-Identifier: BSD-2-Clause */
/* Goes wrong in the way that its argument names.  The tests find lines by their comments. */
#include <asm.h>
#include <setjmp.h>
#include <sim.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATE __attribute__((noipa))

static volatile int sink;
static jmp_buf escape;

SEPARATE static void poke(volatile int *pointer)
{
    *pointer = 1; /* in poke */
}

SEPARATE static void middle(void)
{
    poke((volatile int *)0x10); /* in middle */
    sink++;
}

SEPARATE static void jump_out(void)
{
    longjmp(escape, 1);
}

SEPARATE static int recurse(int depth)
{
    volatile int frame[8] = { depth };
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

SEPARATE static void take_stack(size_t size)
{
    volatile unsigned char array[size];
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): size is never 0. */
    array[size - 1] = 0;
    sink = array[size - 1];
}

__attribute__((interrupt)) void __vector_20(void)
{
    middle(); /* in the handler */
}

__attribute__((interrupt)) void __vector_21(void)
{
    set_i_bit();
    sink++;
}

SEPARATE static void raise_irq(int irq)
{
    IENAM0 = ISET0 = 1 << irq;
    set_i_bit();
    sink++;
}

int main(int argc, char **argv)
{
    const char *what = argv[argc - 1];

    if (!setjmp(escape))
        jump_out();
    if (strcmp(what, "write") == 0)
        middle(); /* in main */
    else if (strcmp(what, "recursion") == 0)
        sink = recurse(0);
    else if (strcmp(what, "array") == 0)
        take_stack(0x38000);
    else if (strcmp(what, "division") == 0)
        sink = argc / sink; /* the division */
    else if (strncmp(what, "irq", 3) == 0)
        raise_irq((int)strtol(what + 3, NULL, 10));
    else
        return (int)strtol(what, NULL, 10);
    return sink;
}
