/* SPDX-License-Identifier: BSD-2-Clause */
/* On the default board, each model's data lies in its true range. */
/* test: run sets=all */
#include "check.h"
#include <stdint.h>

static volatile int data = 1, zero;
static const int constants[] = { 1, 2, 3 };

static int in_range(const volatile void *object)
{
    const volatile void *volatile address = object;
#ifdef __DATA_FAR__
    return (uintptr_t)address >= 0x1000000;
#else
    return (uintptr_t)address < 0xF0000;
#endif
}

int main(void)
{
    CHECK(in_range(&data) && in_range(&zero) && in_range(constants));
    CHECK(data == 1 && zero == 0 && constants[data] == 2);
    return 0;
}
