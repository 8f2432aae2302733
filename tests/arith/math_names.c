/* SPDX-License-Identifier: BSD-2-Clause */
/* The float, double and long double names of a kernel are one routine. */
/* test: run sets=all -KFemulation */
#include <math.h>

#include "check.h"

static int same_address(void (*volatile a)(void), void (*volatile b)(void))
{
    return a == b;
}

#define CHECK_NAMES(name)                                                                          \
    CHECK(same_address((void (*)(void))name##f, (void (*)(void))(name)) &&                         \
          same_address((void (*)(void))name##f, (void (*)(void))name##l))

int main(void)
{
    CHECK_NAMES(sqrt);
    CHECK_NAMES(sin);
    CHECK_NAMES(cos);
    CHECK_NAMES(tan);
    CHECK_NAMES(atan);
    CHECK_NAMES(atan2);
    CHECK_NAMES(exp);
    CHECK_NAMES(log);
    CHECK_NAMES(pow);
    return 0;
}
