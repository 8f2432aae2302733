/* SPDX-License-Identifier: BSD-2-Clause */
#include <stdio.h>

static volatile float v = 4.25F;

int main(void)
{
    printf("hello %f\n", v);
    return 0;
}
