/* SPDX-License-Identifier: BSD-2-Clause */
/* A math call whose result is unused still sets errno, within the range of a 32-bit double. */
/* test: run -O2 -KFemulation */
#include "check.h"

#include <errno.h>
#include <math.h>

static volatile double hundred = 100;

int main(void)
{
    errno = 0;
    exp(hundred);
    CHECK(errno == ERANGE);
    errno = 0;
    pow(10, hundred);
    CHECK(errno == ERANGE);
    return 0;
}
