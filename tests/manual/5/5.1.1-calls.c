/* SPDX-License-Identifier: BSD-2-Clause */
/* The examples of 5.1.1 and 5.1.2 call C and return to it. */
/* test: run sets=lib16c_O,lib16cp_O 5.1.1-calls.sp */
#include "check.h"

int call_twice(int (*function)(int));
int return_by_jump(void);

int s(int value)
{
    return value + 1;
}

static int twice(int value)
{
    return 2 * value;
}

int main(void)
{
    int (*volatile indirect)(void) = return_by_jump;

    CHECK(call_twice(twice) == 22);
    CHECK(return_by_jump() == 5 && indirect() == 5);
    return 0;
}
