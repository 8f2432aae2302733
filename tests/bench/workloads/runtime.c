/* SPDX-License-Identifier: BSD-2-Clause */
/* The runtime routines that have targets.  Each op_* function wraps one operation.
 * Picolibc: -Wl,--defsym=_vfprintf=___i_vfprintf
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SEED
#define SEED 2463534242ul
#endif
#define OP __attribute__((noipa))

OP uint16_t op_udiv16(uint16_t a, uint16_t b)
{
    return a / b;
}
OP int16_t op_div16(int16_t a, int16_t b)
{
    return a / b;
}
OP uint16_t op_udiv16_by_10(uint16_t a)
{
    return a / 10;
}
OP uint32_t op_udiv32(uint32_t a, uint32_t b)
{
    return a / b;
}
OP int32_t op_mod32(int32_t a, int32_t b)
{
    return a % b;
}
OP uint32_t op_udiv32_by_10(uint32_t a)
{
    return a / 10;
}
OP uint32_t op_mul32(uint32_t a, uint32_t b)
{
    return a * b;
}
OP int32_t op_mul16x16(int16_t a, int16_t b)
{
    return (int32_t)a * b;
}
OP uint64_t op_mul64(uint64_t a, uint64_t b)
{
    return a * b;
}
OP uint64_t op_udiv64(uint64_t a, uint64_t b)
{
    return a / b;
}

OP float op_fadd(float a, float b)
{
    return a + b;
}
OP float op_fmul(float a, float b)
{
    return a * b;
}
OP float op_fdiv(float a, float b)
{
    return a / b;
}
OP int op_fless(float a, float b)
{
    return a < b;
}
OP float op_long_to_float(int32_t a)
{
    return (float)a;
}
OP int32_t op_float_to_long(float a)
{
    return (int32_t)a;
}
OP float op_sqrtf(float a)
{
    return sqrtf(a);
}
OP float op_sinf(float a)
{
    return sinf(a);
}
OP float op_expf(float a)
{
    return expf(a);
}
OP float op_logf(float a)
{
    return logf(a);
}

OP void op_memcpy(void *to, const void *from, size_t n)
{
    memcpy(to, from, n);
}
OP void op_memset(void *to, size_t n)
{
    memset(to, 0x55, n);
}
OP size_t op_strlen(const char *s)
{
    return strlen(s);
}
OP int op_strcmp(const char *a, const char *b)
{
    return strcmp(a, b);
}
OP int op_snprintf_long(char *to, int32_t v)
{
    return snprintf(to, 16, "%ld", (long)v);
}

static uint32_t state = SEED;

static uint32_t next(void)
{
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

/* A value whose length is uniform in 1..most bits. */
static uint32_t any_length(unsigned most)
{
    uint32_t value = next() | 0x80000000ul;
    return value >> (31 - next() % most);
}

static int32_t any_sign(uint32_t value)
{
    return next() & 1 ? -(int32_t)value : (int32_t)value;
}

/* A positive float whose exponent is uniform in low..high. */
static float any_float(int low, int high)
{
    union {
        uint32_t bits;
        float value;
    } u = { next() & 0x7ffffful };
    u.bits |= (127 + low + next() % (high - low + 1)) << 23;
    return u.value;
}

int main(void)
{
    static char from[264], to[264];

    for (int i = 0; i < 500; i++) {
        uint32_t a = next(), b = next(), small = any_length(15), large = any_length(31);
        op_udiv16(a, small);
        op_div16(any_sign(a & 0x7fff), small);
        op_udiv16_by_10(a);
        op_udiv32(a, large);
        op_mod32(any_sign(a >> 1), large);
        op_udiv32_by_10(a);
        op_mul32(a, b);
        op_mul16x16(a, b);
        op_mul64((uint64_t)a << 32 | b, (uint64_t)b << 32 | large);
        op_udiv64((uint64_t)a << 32 | b, (uint64_t)large << (b & 31));

        float x = any_float(-8, 8), y = any_float(-8, 8), angle = any_float(-4, 3);
        if (a & 1)
            y = -y, angle = -angle;
        op_fadd(x, y);
        op_fmul(x, y);
        op_fdiv(x, y);
        op_fless(x, y);
        op_long_to_float(any_sign(large));
        op_float_to_long(any_float(0, 29));
        op_sqrtf(x);
        op_sinf(angle);
        op_expf(angle);
        op_logf(x);

        size_t n = any_length(8), skew = b & 3;
        op_memset(from + skew, n);
        from[skew + n] = 0;
        op_memcpy(to + (a & 3), from + skew, n + 1);
        op_strlen(from + skew);
        op_strcmp(to + (a & 3), from + skew);
        op_snprintf_long(to, any_sign(large));
    }
    return 0;
}
