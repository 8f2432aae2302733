/* SPDX-License-Identifier: BSD-2-Clause */
/* Where each argument goes (5.1.3 and 5.1.4), in both directions: C calls assembly, which looks in
   the stated places, and assembly fills those places and calls C. */
/* test: run sets=lib16c_O,lib16c_near_Os,lib16cp_far_O probe.sp */
/* test: run sets=lib16c_O,lib16cp_O -O0 probe.sp */
#include "check.h"
#include "probe.h"

#include <stdarg.h>

/* A word of a call: its value, and which of its bits the convention fixes. */
struct word {
    unsigned value, mask;
};

/* clang-format off */
#define W(value) { value, 0xffff }
#define B(value) { value, 0x00ff }
#define FREE { 0, 0 }
#define REGISTERS(...) { FREE, FREE, __VA_ARGS__ }
#define STACK(...) { __VA_ARGS__ }
/* clang-format on */

struct image {
    struct word registers[PROBE_REGISTERS], stack[PROBE_STACK_WORDS];
};

static const struct word *word_at(const struct image *image, int index)
{
    return index < PROBE_REGISTERS ? &image->registers[index]
                                   : &image->stack[index - PROBE_REGISTERS];
}

static int was_passed(const struct image *image)
{
    for (int i = 0; i < PROBE_REGISTERS + PROBE_STACK_WORDS; i++)
        if ((probe_call[i] & word_at(image, i)->mask) != word_at(image, i)->value)
            return 0;
    return 1;
}

/* The bits that the convention leaves open hold junk. */
static int is_received(const struct image *image, void (*function)(void))
{
    for (int i = 0; i < PROBE_REGISTERS + PROBE_STACK_WORDS; i++)
        probe_call[i] = word_at(image, i)->value | (0xa5a5 & ~word_at(image, i)->mask);
    return probe_caller(function) && probe_return[0] == 1;
}

#define BOTH_WAYS(name, arguments, ...)                                                            \
    do {                                                                                           \
        static const struct image image = { __VA_ARGS__ };                                         \
        extern __typeof__(name) name##_in_assembly PROBE_CALLEE;                                   \
        name##_in_assembly arguments;                                                              \
        CHECK(was_passed(&image));                                                                 \
        CHECK(is_received(&image, (void (*)(void))(name)));                                        \
    } while (0)

static int integers(int a, int b, int c, int d, int e, int f)
{
    return a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6;
}

static int characters(char a, unsigned char b, signed char c, char d, char e, char f)
{
    return a + b + c == 0xfe && a == 1 && c == -2 && d == 4 && e == 5 && f == -6;
}

static int pairs(long a, float b, void *c)
{
    union {
        float number;
        unsigned long bits;
    } given = { b };

    return a == 0x11112222L && given.bits == 0x3fc00000UL && c == (void *)0x33334444L;
}

static int odd_pair(int a, long b, int c)
{
    return a == 1 && b == 0x22223333L && c == 4;
}

static int overtaken(int a, int b, int c, long d, int e)
{
    return a == 1 && b == 2 && c == 3 && d == 0x44445555L && e == 6;
}

static int unaligned_stack(long a, long b, int c, long d)
{
    return a == 1 && b == 2 && c == 3 && d == 0x44445555L;
}

static void scalars(void)
{
    BOTH_WAYS(integers, (1, 2, 3, 4, 5, 6), REGISTERS(W(1), W(2), W(3), W(4)), STACK(W(5), W(6)));
    BOTH_WAYS(characters, (1, 0xff, -2, 4, 5, -6), REGISTERS(B(1), B(0xff), B(0xfe), B(4)),
              STACK(B(5), B(0xfa)));
    BOTH_WAYS(pairs, (0x11112222L, 1.5F, (void *)0x33334444L),
              REGISTERS(W(0x2222), W(0x1111), W(0), W(0x3fc0)), STACK(W(0x4444), W(0x3333)));
    BOTH_WAYS(odd_pair, (1, 0x22223333L, 4), REGISTERS(W(1), W(0x3333), W(0x2222), W(4)),
              STACK(FREE));
    BOTH_WAYS(overtaken, (1, 2, 3, 0x44445555L, 6), REGISTERS(W(1), W(2), W(3), W(6)),
              STACK(W(0x5555), W(0x4444)));
    BOTH_WAYS(unaligned_stack, (1, 2, 3, 0x44445555L), REGISTERS(W(1), W(0), W(2), W(0)),
              STACK(W(3), W(0x5555), W(0x4444)));
}

struct padded {
    char a;
    int b;
};

struct shared {
    char a, b;
    int c;
};

union either {
    int word;
    char byte;
};

struct split {
    long a;
};

struct bytes {
    char a[3];
};

struct large {
    int a, b, c;
};

static int small_structures(struct padded a, struct shared b)
{
    return a.a == 1 && a.b == 2 && b.a == 3 && b.b == 4 && b.c == 5;
}

static int small_union(union either a, int b)
{
    return a.word == 0x1234 && b == 5;
}

static int no_room(long a, int b, struct shared c, int d)
{
    return a == 1 && b == 2 && c.a == 3 && c.b == 4 && c.c == 5 && d == 6;
}

static int disqualified(struct split a, struct bytes b, struct large c, int d)
{
    return a.a == 0x11112222L && b.a[0] == 3 && b.a[2] == 5 && c.a == 6 && c.c == 8 && d == 9;
}

static void structures(void)
{
    const struct padded padded = { 1, 2 };
    const struct shared shared = { 3, 4, 5 };
    const union either either = { 0x1234 };
    const struct split split = { 0x11112222L };
    const struct bytes bytes = { { 3, 4, 5 } };
    const struct large large = { 6, 7, 8 };

    BOTH_WAYS(small_structures, (padded, shared), REGISTERS(B(1), W(2), W(0x0403), W(5)),
              STACK(FREE));
    BOTH_WAYS(small_union, (either, 5), REGISTERS(W(0x1234), W(5)), STACK(FREE));
    BOTH_WAYS(no_room, (1, 2, shared, 6), REGISTERS(W(1), W(0), W(2), W(6)),
              STACK(W(0x0403), W(5)));
    BOTH_WAYS(disqualified, (split, bytes, large, 9), REGISTERS(W(9)),
              STACK(W(0x2222), W(0x1111), W(0x0403), B(5), W(6), W(7), W(8)));
}

static int variadic(char a, int b, ...)
{
    va_list rest;

    va_start(rest, b);
    int right = a == 1 && b == 2 && va_arg(rest, int) == -3 && va_arg(rest, long) == 0x44445555L &&
                va_arg(rest, struct padded).b == 7;
    va_end(rest);
    return right;
}

static int wide_first(long long a, int b)
{
    return a == 0x1111222233334444LL && b == 5;
}

static int wide_second(int a, long long b, int c)
{
    return a == 5 && b == 0x1111222233334444LL && c == 6;
}

int main(void)
{
    const struct padded padded = { 6, 7 };

    scalars();
    structures();
    BOTH_WAYS(variadic, (1, 2, (char)-3, 0x44445555L, padded), REGISTERS(FREE),
              STACK(B(1), W(2), W(0xfffd), W(0x5555), W(0x4444), B(6), W(7)));
    BOTH_WAYS(wide_first, (0x1111222233334444LL, 5),
              REGISTERS(W(0x4444), W(0x3333), W(0x2222), W(0x1111)), STACK(W(5)));
    BOTH_WAYS(wide_second, (5, 0x1111222233334444LL, 6), REGISTERS(W(5), W(6)),
              STACK(W(0x4444), W(0x3333), W(0x2222), W(0x1111)));
    return 0;
}
