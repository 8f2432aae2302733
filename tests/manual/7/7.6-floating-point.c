/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run sets=lib16c_O,lib16cp_Os -KFemulation */
#include "check.h"

#include <float.h>

_Static_assert(sizeof(float) == 4 && sizeof(double) == 4 && sizeof(long double) == 4, "32 bits");
_Static_assert(FLT_MANT_DIG == 24 && DBL_MANT_DIG == 24 && LDBL_MAX_EXP == 128, "IEEE single");

static unsigned long bits(double number)
{
    union {
        double number;
        unsigned long bits;
    } both = { number };

    return both.bits;
}

int main(void)
{
    static const volatile struct {
        long integer;
        unsigned long bits;
    } cases[] = {
        { 0x1000001L, 0x4b800000UL },  /* A tie, down to even. */
        { 0x1000003L, 0x4b800002UL },  /* A tie, up to even. */
        { 0x2000003L, 0x4c000001UL },  /* Nearer to the next. */
        { -0x2000001L, 0xcc000000UL }, /* Nearer to the last. */
    };
    static volatile long double tenth = 0.1L;

    for (unsigned i = 0; i < sizeof cases / sizeof cases[0]; i++)
        CHECK(bits((double)cases[i].integer) == cases[i].bits);
    CHECK(bits((float)tenth) == 0x3dcccccdUL);
    return 0;
}
