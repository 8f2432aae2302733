/* SPDX-License-Identifier: BSD-2-Clause */
#include <float.h>
#include <math.h>

#include "../../../libc/math/float_bits.h"
#include "routines.h"

static_assert(FLT_EVAL_METHOD == 0, "the host must round each float operation to float");

#define A float_of(a)
#define B float_of(b)

static struct outcome truncated(float value, __int128 least, __int128 most)
{
    if (!(fabsf(value) < 0x1p100F))
        return result(signbit(value) ? least : most);

    __int128 exact = (__int128)value;
    return result(exact < least ? least : exact > most ? most : exact);
}

EXPECT(sum, result(bits_of(A + B)))
EXPECT(difference, result(bits_of(A - B)))
EXPECT(times, result(bits_of((A) * (B))))
EXPECT(quotient, result(bits_of(A / B)))
EXPECT(negation, result(bits_of(-A)))
EXPECT(equal, result(A == B))
EXPECT(unequal, result(A != B))
EXPECT(less, result(A < B))
EXPECT(at_most, result(A <= B))
EXPECT(greater, result(A > B))
EXPECT(at_least, result(A >= B))
EXPECT(unordered, result(isunordered(A, B)))
EXPECT(from_signed, result(bits_of((float)signed_value(a, bits))))
EXPECT(from_unsigned, result(bits_of((float)a)))
EXPECT(to_int32, truncated(A, INT32_MIN, INT32_MAX))
EXPECT(to_uint32, truncated(A, 0, UINT32_MAX))
EXPECT(to_int64, truncated(A, INT64_MIN, INT64_MAX))
EXPECT(to_uint64, truncated(A, 0, UINT64_MAX))

const struct routine float_routines[] = {
    { "__addsf3", &float_pairs, 32, 32, FLOAT_RESULT, sum },
    { "__subsf3", &float_pairs, 32, 32, FLOAT_RESULT, difference },
    { "__mulsf3", &float_pairs, 32, 32, FLOAT_RESULT, times },
    { "__divsf3", &float_pairs, 32, 32, FLOAT_RESULT, quotient },
    { "__negsf2", &floats, 32, 32, ONE_RESULT, negation },
    { "__eqsf2", &float_pairs, 32, 16, ONE_RESULT, equal },
    { "__nesf2", &float_pairs, 32, 16, ONE_RESULT, unequal },
    { "__ltsf2", &float_pairs, 32, 16, ONE_RESULT, less },
    { "__lesf2", &float_pairs, 32, 16, ONE_RESULT, at_most },
    { "__gtsf2", &float_pairs, 32, 16, ONE_RESULT, greater },
    { "__gesf2", &float_pairs, 32, 16, ONE_RESULT, at_least },
    { "__unordsf2", &float_pairs, 32, 16, ONE_RESULT, unordered },
    { "__floatsisf", &integer_pairs, 32, 32, ONE_RESULT, from_signed },
    { "__floatunsisf", &integer_pairs, 32, 32, ONE_RESULT, from_unsigned },
    { "__floatdisf", &integer_pairs, 64, 32, ONE_RESULT, from_signed },
    { "__floatundisf", &integer_pairs, 64, 32, ONE_RESULT, from_unsigned },
    { "__fixsfsi", &floats, 32, 32, ONE_RESULT, to_int32 },
    { "__fixunssfsi", &floats, 32, 32, ONE_RESULT, to_uint32 },
    { "__fixsfdi", &floats, 32, 64, ONE_RESULT, to_int64 },
    { "__fixunssfdi", &floats, 32, 64, ONE_RESULT, to_uint64 },
    { 0 },
};
