/* SPDX-License-Identifier: BSD-2-Clause */
/* __lmbd, and a delay amid live registers. */
/* test: run sets=lib16c_O,lib16cp_Os */
/* test: run -O0 */
#include "check.h"

static unsigned leftmost(unsigned long value, unsigned bit)
{
    for (unsigned position = 32; position-- > 0;)
        if ((value >> position & 1) == bit)
            return position;
    return 32;
}

int main(void)
{
    static volatile unsigned long seed = 0x9e3779b9UL;
    int evaluated = 0;

    CHECK(__lmbd(0, 1) == 32 && __lmbd(0xffffffffUL, 0) == 32 && __lmbd(0xf0, 3) == 7);
    CHECK(__lmbd(++evaluated, 1) == 0 && evaluated == 1);
    for (unsigned long value = seed;; value >>= 1) {
        for (unsigned pattern = 0; pattern < 4; pattern++) {
            CHECK(__lmbd(value, pattern) == leftmost(value, pattern & 1));
            CHECK(__lmbd(~value, pattern) == leftmost(~value, pattern & 1));
        }
        if (value == 0)
            break;
    }

    unsigned long first = seed + 1;
    unsigned long second = seed + 2;
    __delay_cycles(300000);
    __delay_cycles(100);
    CHECK(first == seed + 1 && second == seed + 2);
    return 0;
}
