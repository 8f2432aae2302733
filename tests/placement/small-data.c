/* SPDX-License-Identifier: BSD-2-Clause */
/* Small data works beside libraries that use its base register for their own ends. */
/* test: run sets=all -msmall-data small-data.sp */
/* test: run -msmall-data -O0 small-data.sp */
/* test: run -msmall-data -flto=2 -flto-partition=max small-data.sp */
/* test: run sets=lib16cp_O -msmall-data -T small-data.ld small-data.sp */
#include "check.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each enters the function with junk in r12, and returns whether the junk came back. */
int call_from_outside(void (*function)(void));
int interrupt_from_outside(void (*handler)(void));

int common;
int values[5] = { 5, 3, 1, 4, 2 };
static long comparisons;
static volatile unsigned char flags;
static int *volatile pointer = &values[3];
extern int missing __attribute__((weak));

__attribute__((noinline)) static void count(void)
{
    common++;
}

static int compare(const void *left, const void *right)
{
    comparisons++;
    return *(const int *)left - *(const int *)right;
}

/* It touches no data itself, and would like to jump to a function that does. */
static void only_calls(void)
{
    count();
}

static void sometimes(void)
{
    if (flags & 2)
        count();
    flags |= 2;
}

__attribute__((interrupt)) static void handler(void)
{
    count();
    flags |= 1;
}

__attribute__((constructor)) static void construct(void)
{
    count();
}

int main(void)
{
    static char text[16];

    CHECK(common == 1 && !&missing);
    qsort(values, 5, sizeof values[0], compare);
    CHECK(comparisons >= 4 && *pointer == 4);
    for (volatile int i = 0; i < 5; i++)
        CHECK(values[i] == i + 1);

    CHECK(call_from_outside(only_calls) && common == 2);
    CHECK(call_from_outside(sometimes) && call_from_outside(sometimes) && common == 3);
    CHECK(interrupt_from_outside(handler) && common == 4 && flags == 3);

    CHECK(sprintf(text, "%d", values[4]) == 1 && strcmp(text, "5") == 0);
    CHECK(strtol("99999999999", NULL, 10) > 0 && errno == ERANGE && fflush(stdout) == 0);
    return 0;
}
