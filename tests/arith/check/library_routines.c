/* SPDX-License-Identifier: BSD-2-Clause */
/* picolibc's math functions, which must also be right with a 16-bit int.  The reference is the
   host's double precision. */
#include <math.h>

#include "../../../libc/math/float_bits.h"
#include "routines.h"

#define A ((double)float_of(a))
#define B ((double)float_of(b))

static struct outcome near(double exact, double most_ulps)
{
    return (struct outcome){ .exact = exact, .most_ulps = most_ulps, .error = ANY_ERROR };
}

static struct outcome near_both(double exact, double most_ulps, uint64_t a, uint64_t b)
{
    if (is_signalling(a) || is_signalling(b))
        return (struct outcome){ .ending = UNSPECIFIED, .error = ANY_ERROR };
    return near(exact, most_ulps);
}

/* Which of two zeros is the smaller is left open. */
static struct outcome extreme(double exact, uint64_t a, uint64_t b)
{
    return A == 0 && B == 0 ? (struct outcome){ .ending = UNSPECIFIED, .error = ANY_ERROR }
                            : near_both(exact, 0, a, b);
}

static struct outcome whole(double exact, double limit)
{
    if (!(exact >= -limit && exact < limit))
        return (struct outcome){ .ending = UNSPECIFIED, .error = ANY_ERROR };
    return (struct outcome){ .value = (int64_t)exact, .error = ANY_ERROR };
}

static double fraction_of(double value)
{
    return frexp(value, &(int){ 0 });
}

static double frexp_power(double value)
{
    return value == 0 ? 0 : logb(value) + 1;
}

/* clang-format off */
#define UNARY(X) \
    X(fabs, 0) X(floor, 0) X(ceil, 0) X(trunc, 0) X(round, 0) X(rint, 0) X(nearbyint, 0) \
    X(logb, 0) X(cbrt, 4) X(asin, 1) X(acos, 1) X(exp2, 1) X(exp10, 1) X(expm1, 1) X(log2, 2) \
    X(log10, 2.5) X(log1p, 1.5) X(sinh, 2.5) X(cosh, 2.5) X(tanh, 2.5) X(asinh, 2) X(acosh, 2.5) \
    X(atanh, 2) X(erf, 1)
#define BINARY(X) X(fmod, 0) X(remainder, 0) X(copysign, 0) X(fdim, 0.5001) X(hypot, 1.5)
/* clang-format on */

#define EXPECT_UNARY(name, ulps) EXPECT(expect_##name, near_both(name(A), ulps, a, 0))
#define EXPECT_BINARY(name, ulps) EXPECT(expect_##name, near_both(name(A, B), ulps, a, b))
UNARY(EXPECT_UNARY)
BINARY(EXPECT_BINARY)
EXPECT(expect_fmin, extreme(fmin(A, B), a, b))
EXPECT(expect_fmax, extreme(fmax(A, B), a, b))
EXPECT(expect_nextafter, near_both(nextafterf(float_of(a), float_of(b)), 0, a, b))
EXPECT(expect_ldexp, near_both((float)ldexp(A, (int16_t)b), 0, a, 0))
EXPECT(expect_frexp, near_both(fraction_of(A), 0, a, 0))
EXPECT(expect_frexp_power, whole(frexp_power(A), 0x1p15))
EXPECT(expect_modf, near_both(modf(A, &(double){ 0 }), 0, a, 0))
EXPECT(expect_ilogb, whole(logb(A), 0x1p15))
EXPECT(expect_lround, whole(round(A), 0x1p31))
EXPECT(expect_lrint, whole(rint(A), 0x1p31))
EXPECT(expect_llround, whole(round(A), 0x1p63))
EXPECT(expect_llrint, whole(rint(A), 0x1p63))

#define UNARY_ROW(name, ulps) { #name "f", &floats, 32, 32, CLOSE_RESULT, expect_##name },
#define ROW(name, ulps) { #name "f", &float_pairs, 32, 32, CLOSE_RESULT, expect_##name },

const struct routine library_routines[] = {
    { "ldexpf", &scalings, 32, 32, CLOSE_RESULT, expect_ldexp },
    { "scalbnf", &scalings, 32, 32, CLOSE_RESULT, expect_ldexp },
    { "frexp_fraction", &floats, 32, 32, CLOSE_RESULT, expect_frexp },
    { "frexp_power", &floats, 32, 16, ONE_RESULT, expect_frexp_power },
    { "modf_fraction", &floats, 32, 32, CLOSE_RESULT, expect_modf },
    { "modf_whole", &floats, 32, 32, CLOSE_RESULT, expect_trunc },
    { "ilogbf", &floats, 32, 16, ONE_RESULT, expect_ilogb },
    { "lroundf", &floats, 32, 32, ONE_RESULT, expect_lround },
    { "lrintf", &floats, 32, 32, ONE_RESULT, expect_lrint },
    { "llroundf", &floats, 32, 64, ONE_RESULT, expect_llround },
    { "llrintf", &floats, 32, 64, ONE_RESULT, expect_llrint },
    /* clang-format off */
    ROW(fmin, 0) ROW(fmax, 0) ROW(nextafter, 0) UNARY(UNARY_ROW) BINARY(ROW)
    /* clang-format on */
    { 0 },
};
