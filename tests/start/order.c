/* SPDX-License-Identifier: BSD-2-Clause */
/* The steps of start-up run in order, and a reset starts afresh, but for .noinit. */
/* test: run sets=all */
/* test: run -flto */
/* test: run -Wl,--no-relax */
/* test: run -T ../link/manual.def */
#include "check.h"
#include <start.h>
#include <string.h>

void reset(void) __asm__("start");

static volatile unsigned magic __NOINIT;
static volatile unsigned char boots __NOINIT, steps __NOINIT;
static char trail[8] __NOINIT;
static volatile int data = 7, zero;

__attribute__((section(".ramtext"), noinline)) static int from_ram(void)
{
    return data;
}

void __early_init(void)
{
    boots = magic == 0xB007 ? boots + 1 : 1;
    magic = 0xB007;
    steps = 0;
    trail[steps++] = 'e';
    data = zero = 99;
}

__attribute__((constructor)) static void construct(void)
{
    trail[steps++] = data == 7 && zero == 0 ? 'c' : '?';
}

void __before_main(void)
{
    trail[steps++] = 'b';
}

int main(void)
{
    CHECK(steps == 3 && memcmp(trail, "ecb", 3) == 0);
    CHECK(from_ram() == 7 && zero == 0);
    if (boots < 3)
        reset();
    return 0;
}
