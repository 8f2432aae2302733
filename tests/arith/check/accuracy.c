/* SPDX-License-Identifier: BSD-2-Clause */
#include "accuracy.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "../../../libc/math/float_bits.h"

struct reference {
    const char *name;
    double (*unary)(double);
    double (*binary)(double, double);
    double most_ulps;
};

/* The bounds that docs/arithmetic.md states. */
static const struct reference references[] = {
    { "sqrtf", sqrt, nullptr, 0.5 }, { "sinf", sin, nullptr, 0.6 },
    { "cosf", cos, nullptr, 0.6 },   { "tanf", tan, nullptr, 0.6 },
    { "atanf", atan, nullptr, 0.6 }, { "expf", exp, nullptr, 0.6 },
    { "logf", log, nullptr, 0.6 },   { "atan2f", nullptr, atan2, 0.6 },
    { "powf", nullptr, pow, 0.6 },
};

struct worst {
    double ulps;
    struct operands at;
};

/* Infinity counts as the number after the largest. */
static double bounded(double value)
{
    return fabs(value) > 0x1p128 ? copysign(0x1p128, value) : value;
}

double error_in_ulps(float got, double exact)
{
    if (isnan(got) || isnan(exact))
        return isnan(got) && isnan(exact) && bits_of(got) & QUIET_BIT ? 0 : INFINITY;
    if (!signbit(got) != !signbit(exact))
        return INFINITY;

    uint32_t binade = bits_of((float)exact) & INFINITY_BITS;
    if (float_of(binade) > fabs(exact))
        binade -= LEAST_NORMAL_BITS;
    double unit = (binade == 0 ? FLT_MIN : float_of(binade)) * 0x1p-23;
    return fabs(bounded(got) - bounded(exact)) / unit;
}

static void judge(const struct routine *routine, const struct reference *reference,
                  struct operands operands, struct worst *worst)
{
    struct outcome outcome = routine->expect(operands.a, operands.b, 32);
    float got = float_of(outcome.value);

    errno = 0;
    double exact = reference->unary ? reference->unary(float_of(operands.a))
                                    : reference->binary(float_of(operands.a), float_of(operands.b));
    int error = errno;
    if (reference->binary && (is_signalling(operands.a) || is_signalling(operands.b)))
        exact = NAN; /* widening has hidden it from the reference */
    if ((isinf(got) || got == 0) && got != exact)
        error = ERANGE;

    /* A result that a float can hold must be met. */
    bool missed = (float)exact == exact && exact != got;
    double ulps = outcome.error == error && !missed ? error_in_ulps(got, exact) : INFINITY;
    if (ulps > worst->ulps)
        *worst = (struct worst){ ulps, operands };
}

bool check_accuracy(const struct routine *routine, uint64_t count)
{
    const struct reference *reference = references;
    struct worst worst = {};

    while (strcmp(reference->name, routine->name) != 0)
        if (++reference == references + sizeof references / sizeof *references) {
            printf("%s is no kernel of ours\n", routine->name);
            return false;
        }

    uint64_t made = routine->operands->edges(32) + (reference->unary ? 0 : count);
    for (uint64_t i = 0; i < made; i++)
        judge(routine, reference, routine->operands->make(i, 32), &worst);
    if (reference->unary)
        for (uint64_t bits = 0; bits <= UINT32_MAX; bits += (UINT64_C(1) << 32) / count | 1)
            judge(routine, reference, (struct operands){ bits, 0 }, &worst);

    printf("%s: worst error %.4f ulp, at %08" PRIx64 " %08" PRIx64 "\n", routine->name, worst.ulps,
           worst.at.a, worst.at.b);
    return worst.ulps <= reference->most_ulps;
}
