/* SPDX-License-Identifier: BSD-2-Clause */
/* The math functions and the wide integer operations that runtime.c leaves out.  Each op_*
   function wraps one.  Build with -fno-builtin and -KFemulation. */
#include <math.h>
#include <stdint.h>

#ifndef SEED
#define SEED 2463534242ul
#endif

enum { ROUNDS = 100 };

#define OP(type, name, parameters, value)                                                          \
    __attribute__((noipa)) type op_##name parameters                                               \
    {                                                                                              \
        return value;                                                                              \
    }

/* clang-format off */
/* With the bounds of each one's argument. */
#define UNARY(X) \
    X(floorf, -1000, 1000) X(ceilf, -1000, 1000) X(truncf, -1000, 1000) X(roundf, -1000, 1000) \
    X(rintf, -1000, 1000) X(fabsf, -1000, 1000) X(cosf, -8, 8) X(tanf, -8, 8) X(asinf, -1, 1) \
    X(acosf, -1, 1) X(atanf, -4, 4) X(sinhf, -8, 8) X(coshf, -8, 8) X(tanhf, -4, 4) \
    X(exp2f, -20, 20) X(expm1f, -2, 2) X(log10f, 0, 1000) X(log2f, 0, 1000) X(log1pf, 0, 2) \
    X(cbrtf, -1000, 1000)
#define BINARY(X) \
    X(atan2f, -100, 100) X(hypotf, -100, 100) X(powf, 0, 1000) X(fmodf, -1000, 1000) \
    X(remainderf, -1000, 1000) X(fminf, -10, 10) X(fmaxf, -10, 10) X(copysignf, -10, 10)

#define DEFINE_UNARY(name, low, high) OP(float, name, (float x), name(x))
#define DEFINE_BINARY(name, low, high) OP(float, name, (float x, float y), name(x, y))
UNARY(DEFINE_UNARY)
BINARY(DEFINE_BINARY)
OP(float, ldexpf, (float x, int power), ldexpf(x, power))
OP(float, frexpf, (float x, int *power), frexpf(x, power))
OP(float, modff, (float x, float *whole), modff(x, whole))
OP(long, lroundf, (float x), lroundf(x))
OP(long, lrintf, (float x), lrintf(x))
OP(float, int64_to_float, (int64_t a), (float)a)
OP(uint64_t, shift_left64, (uint64_t a, int count), a << count)
OP(int64_t, shift_right64, (int64_t a, int count), a >> count)
OP(int64_t, mul32x32, (int32_t a, int32_t b), (int64_t)a * b)
OP(uint64_t, umul32x32, (uint32_t a, uint32_t b), (uint64_t)a * b)
OP(int32_t, div_q16, (int32_t a, int32_t b), (int32_t)((int64_t)a * 65536 / b))
OP(uint32_t, mulmod32, (uint32_t a, uint32_t b, uint32_t m), (uint32_t)((uint64_t)a * b % m))
OP(uint64_t, udiv64_by_10, (uint64_t a), a / 10)
OP(int64_t, mod64, (int64_t a, int64_t b), a % b)
OP(int, clz32, (uint32_t a), __builtin_clzl(a))
OP(int, ctz32, (uint32_t a), __builtin_ctzl(a))
OP(int, popcount32, (uint32_t a), __builtin_popcountl(a))
/* clang-format on */

static uint32_t next(void)
{
    static uint32_t state = SEED;

    state = state * 1664525 + 1013904223;
    return state ^ state >> 16;
}

/* Never a whole number, and so never 0. */
static float between(int low, int high)
{
    return (float)low + (float)(high - low) * (float)(next() >> 12 | 1) * 0x1p-20F;
}

#define RUN_UNARY(name, low, high) op_##name(between(low, high));
#define RUN_BINARY(name, low, high) op_##name(between(low, high), between(-10, 10));

static void run_floats(void)
{
    int power;
    float whole;

    UNARY(RUN_UNARY)
    BINARY(RUN_BINARY)
    op_frexpf(between(-1000, 1000), &power);
    op_ldexpf(between(-1000, 1000), (int)(next() & 31) - 16);
    op_modff(between(-1000, 1000), &whole);
    op_lroundf(between(-1000, 1000));
    op_lrintf(between(-1000, 1000));
}

static void run_integers(void)
{
    uint32_t a = next();
    uint32_t b = next();
    uint64_t wide = (uint64_t)a << 32 | b;
    int count = (int)(next() & 63);

    op_int64_to_float((int64_t)wide >> count);
    op_shift_left64(wide, count);
    op_shift_right64((int64_t)wide, count);
    op_mul32x32((int32_t)a, (int32_t)b);
    op_umul32x32(a, b);
    op_div_q16((int32_t)a >> 6, (int32_t)b >> 10 | 1);
    op_mulmod32(a >> 2, b >> 2, 1000000007);
    op_udiv64_by_10(wide >> count);
    op_mod64((int64_t)(wide * wide), (int64_t)wide >> count | 1);
    op_clz32(a >> count / 2 | 1);
    op_ctz32((a | 1) << count / 2);
    op_popcount32(a);
}

int main(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        run_floats();
        run_integers();
    }
    return 0;
}
