/* SPDX-License-Identifier: BSD-2-Clause */
#include "routines.h"

#define A ((__int128)signed_value(a, bits))
#define B ((__int128)signed_value(b, bits))

static struct outcome divided(__int128 a, __int128 b, bool only_remainder)
{
    if (b == 0)
        return (struct outcome){ .ending = DIVIDES_BY_ZERO };
    return (struct outcome){ .value = only_remainder ? a % b : a / b, .remainder = a % b };
}

static struct outcome trapping(__int128 exact, unsigned bits)
{
    if (exact != signed_value(exact, bits))
        return (struct outcome){ .ending = ABORTS };
    return result(exact);
}

EXPECT(quotient, divided(A, B, false))
EXPECT(rest, divided(A, B, true))
EXPECT(unsigned_quotient, divided(a, b, false))
EXPECT(unsigned_rest, divided(a, b, true))
EXPECT(times, result((A) * (B)))
EXPECT(unsigned_times, result((a) * (b)))
EXPECT(left, result(a << b))
EXPECT(right, result(A >> b))
EXPECT(unsigned_right, result(a >> b))
EXPECT(swapped, result(__builtin_bswap64(a) >> (64 - bits)))
EXPECT(leading, result(a ? __builtin_clzll(a) - (64 - bits) : bits))
EXPECT(trailing, result(a ? (unsigned)__builtin_ctzll(a) : bits))
EXPECT(sign_copies, result(__builtin_clrsbll(A) - (64 - bits)))
EXPECT(first_set, result(__builtin_ffsll(a)))
EXPECT(ones, result(__builtin_popcountll(a)))
EXPECT(parity, result(__builtin_parityll(a)))
EXPECT(checked_sum, trapping(A + B, bits))
EXPECT(checked_difference, trapping(A - B, bits))
EXPECT(checked_product, trapping((A) * (B), bits))
EXPECT(checked_negation, trapping(-A, bits))
EXPECT(checked_size, trapping(A < 0 ? -A : A, bits))

/* clang-format off */
#define INTEGER(name, bits, result_bits, expect) \
    { name, &integer_pairs, bits, result_bits, ONE_RESULT, expect }
#define AT_EACH_WIDTH(mode, bits) \
    INTEGER("__clz" mode "2", bits, 16, leading), \
    INTEGER("__ctz" mode "2", bits, 16, trailing), \
    INTEGER("__clrsb" mode "2", bits, 16, sign_copies), \
    INTEGER("__ffs" mode "2", bits, 16, first_set), \
    INTEGER("__popcount" mode "2", bits, 16, ones), \
    INTEGER("__parity" mode "2", bits, 16, parity), \
    INTEGER("__addv" mode "3", bits, bits, checked_sum), \
    INTEGER("__subv" mode "3", bits, bits, checked_difference), \
    INTEGER("__mulv" mode "3", bits, bits, checked_product), \
    INTEGER("__negv" mode "2", bits, bits, checked_negation), \
    INTEGER("__absv" mode "2", bits, bits, checked_size)
/* clang-format on */

const struct routine integer_routines[] = {
    INTEGER("_fast_quo", 16, 16, quotient),
    INTEGER("_fast_rem", 16, 16, rest),
    INTEGER("_fast_uquo", 16, 16, unsigned_quotient),
    INTEGER("_fast_urem", 16, 16, unsigned_rest),
    INTEGER("__divsi3", 32, 32, quotient),
    INTEGER("__modsi3", 32, 32, rest),
    INTEGER("__udivsi3", 32, 32, unsigned_quotient),
    INTEGER("__umodsi3", 32, 32, unsigned_rest),
    INTEGER("__divdi3", 64, 64, quotient),
    INTEGER("__moddi3", 64, 64, rest),
    INTEGER("__udivdi3", 64, 64, unsigned_quotient),
    INTEGER("__umoddi3", 64, 64, unsigned_rest),
    { "__divrem16", &integer_pairs, 16, 16, REMAINDER_ABOVE, quotient },
    { "__udivrem16", &integer_pairs, 16, 16, REMAINDER_ABOVE, unsigned_quotient },
    { "__divrem32", &integer_pairs, 32, 32, REMAINDER_ABOVE, quotient },
    { "__udivrem32", &integer_pairs, 32, 32, REMAINDER_ABOVE, unsigned_quotient },
    { "__divmoddi4", &integer_pairs, 64, 64, REMAINDER_STORED, quotient },
    { "__udivmoddi4", &integer_pairs, 64, 64, REMAINDER_STORED, unsigned_quotient },
    INTEGER("__mulsi3", 32, 32, times),
    INTEGER("__mulsidi3", 32, 64, times),
    INTEGER("__umulsidi3", 32, 64, unsigned_times),
    INTEGER("__muldi3", 64, 64, times),
    { "__ashldi3", &shifts, 64, 64, ONE_RESULT, left },
    { "__ashrdi3", &shifts, 64, 64, ONE_RESULT, right },
    { "__lshrdi3", &shifts, 64, 64, ONE_RESULT, unsigned_right },
    INTEGER("__bswapsi2", 32, 32, swapped),
    INTEGER("__bswapdi2", 64, 64, swapped),
    AT_EACH_WIDTH("hi", 16),
    AT_EACH_WIDTH("si", 32),
    AT_EACH_WIDTH("di", 64),
    { 0 },
};
