/* SPDX-License-Identifier: BSD-2-Clause */
/* A handler keeps every register, also when it calls a function, and returns to where it was
   taken.  Either pragma does, and so does either attribute. */
/* test: run sets=lib16c_O,lib16cp_O 3.2.1-transparent.sp */
/* test: run -O0 3.2.1-transparent.sp */
#include "check.h"

/* Enters the handler as an exception does, with the registers set to a pattern.  Returns whether
   they all came back. */
int survives(void (*handler)(void));
void wreck_scratch_registers(void);

static volatile long total;
static volatile int one = 1;

#pragma interrupt(leaf)
static void leaf(void)
{
    total += one + (long)one * one;
}

#pragma trap(caller)
static void caller(void)
{
    int kept = one;

    wreck_scratch_registers();
    total += kept * 10L;
}

__attribute__((interrupt)) static void with_frame(void)
{
    volatile char frame[33];

    frame[one] = 100;
    total += frame[one];
}

__attribute__((trap)) static void divider(void)
{
    total += 1000L / one;
}

int main(void)
{
    CHECK(survives(leaf) && total == 2);
    CHECK(survives(caller) && total == 12);
    CHECK(survives(with_frame) && total == 112);
    CHECK(survives(divider) && total == 1112);
    return 0;
}
