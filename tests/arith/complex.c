/* SPDX-License-Identifier: BSD-2-Clause */
/* __mulsc3, __divsc3 and __powisf2, through the operators that call them. */
/* test: run sets=all -KFemulation */
#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "check.h"

struct row {
    float a, b, c, d, real, imaginary;
};

static const volatile struct row products[] = {
    { 1, 2, 3, 4, -5, 10 },
    { INFINITY, NAN, 1, 1, INFINITY, INFINITY },
    { 1, -1, NAN, -INFINITY, -INFINITY, -INFINITY },
    { INFINITY, INFINITY, 1, 0, INFINITY, INFINITY },
    { 0x1p100F, NAN, 0x1p100F, 0x1p100F, INFINITY, INFINITY }, /* overflow beside a NaN */
    { NAN, 1, 2, 3, NAN, NAN },
    { INFINITY, 0, 0, 0, NAN, NAN },
};

static const volatile struct row quotients[] = {
    { -5, 10, 3, 4, 1, 2 },
    { 0, 0, 3, 4, 0, 0 },
    { 0x1p127F, 0x1p127F, 0x1p127F, 0x1p127F, 1, 0 },    /* the norm would overflow */
    { 0x1p-148F, 0, 0x1p-149F, 0x1p-149F, 1, -1 },       /* and underflow */
    { 0x1p100F, 0x1p-20F, 0x1p90F, 0, 1024, 0x1p-110F }, /* parts far apart */
    { 0x1p-100F, 0x1p-100F, 0x1p49F, 0, 0x1p-149F, 0x1p-149F },
    { 0x1p120F, 0x1p-120F, 1, 0, 0x1p120F, 0x1p-120F },
    { 0x1p120F, 0, 0x1p-140F, 8, 0x1p-26F, -0x1p117F },
    { 1, -1, 0, 0, INFINITY, -INFINITY },
    { INFINITY, NAN, 1, 1, INFINITY, -INFINITY },
    { 0x1p127F, 0x1p127F, INFINITY, INFINITY, 0, 0 },
    { INFINITY, 0, INFINITY, 0, NAN, NAN },
    { 0, 0, 0, 0, NAN, NAN },
    { 1, 1, NAN, 0, NAN, NAN },
};

static bool same(float got, float expected)
{
    return isnan(expected) ? isnan(got) : got == expected;
}

static bool is_result(float complex got, struct row row)
{
    return same(crealf(got), row.real) && same(cimagf(got), row.imaginary);
}

static float power(volatile float base, volatile int exponent)
{
    return __builtin_powif(base, exponent);
}

int main(void)
{
    for (size_t i = 0; i < sizeof products / sizeof *products; i++) {
        struct row row = products[i];
        CHECK(is_result(CMPLXF(row.a, row.b) * CMPLXF(row.c, row.d), row));
    }
    for (size_t i = 0; i < sizeof quotients / sizeof *quotients; i++) {
        struct row row = quotients[i];
        CHECK(is_result(CMPLXF(row.a, row.b) / CMPLXF(row.c, row.d), row));
    }
    CHECK(power(3, 0) == 1 && power(3, 1) == 3 && power(-3, 15) == -14348907);
    CHECK(power(2, -10) == 0x1p-10F && power(-1, -32767 - 1) == 1 && power(2, 128) == INFINITY);
    return 0;
}
