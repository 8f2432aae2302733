/* SPDX-License-Identifier: BSD-2-Clause */
/* This program is linked with libc/math, so the float functions here are ours.  The target must
   give the same bits as they do; accuracy.c judges them. */
#include <errno.h>
#include <math.h>

#include "../../../libc/math/float_bits.h"
#include "routines.h"

static struct outcome with_errno(float value)
{
    return (struct outcome){ .value = bits_of(value), .error = errno };
}

#define UNARY(name) EXPECT(expect_##name, (errno = 0, with_errno(name(float_of(a)))))
#define BINARY(name) EXPECT(expect_##name, (errno = 0, with_errno(name(float_of(a), float_of(b)))))

UNARY(sqrtf)
UNARY(sinf)
UNARY(cosf)
UNARY(tanf)
UNARY(atanf)
UNARY(expf)
UNARY(logf)
BINARY(atan2f)
BINARY(powf)

const struct routine math_routines[] = {
    { "sqrtf", &floats, 32, 32, ONE_RESULT, expect_sqrtf },
    { "sinf", &floats, 32, 32, ONE_RESULT, expect_sinf },
    { "cosf", &floats, 32, 32, ONE_RESULT, expect_cosf },
    { "tanf", &floats, 32, 32, ONE_RESULT, expect_tanf },
    { "atanf", &floats, 32, 32, ONE_RESULT, expect_atanf },
    { "expf", &floats, 32, 32, ONE_RESULT, expect_expf },
    { "logf", &floats, 32, 32, ONE_RESULT, expect_logf },
    { "atan2f", &float_pairs, 32, 32, ONE_RESULT, expect_atan2f },
    { "powf", &powers, 32, 32, ONE_RESULT, expect_powf },
    { 0 },
};
