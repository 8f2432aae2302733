/* SPDX-License-Identifier: BSD-2-Clause */
/* A structure passed by value is copied whole, also past 64 KB. */
/* test: run -O0 */
/* test: run -O2 */
/* test: run sets=lib16c_Os */
#include "check.h"

struct large {
    unsigned char bytes[70007];
};

static struct large original;

__attribute__((noipa)) static void inspect(int before, struct large copy, long after)
{
    CHECK(before == 1 && after == 2);
    for (unsigned long i = 0; i < sizeof copy.bytes; i++)
        CHECK(copy.bytes[i] == (unsigned char)(i + (i >> 16)));
}

int main(void)
{
    for (unsigned long i = 0; i < sizeof original.bytes; i++)
        original.bytes[i] = (unsigned char)(i + (i >> 16));
    inspect(1, original, 2);
    return 0;
}
