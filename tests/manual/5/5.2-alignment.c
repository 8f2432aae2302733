/* SPDX-License-Identifier: BSD-2-Clause */
/* test: run sets=lib16c_O,lib16c_Os,lib16cp_O,lib16cp_far_Os */
/* test: run sets=lib16c_O,lib16cp_O -O0 */
#include "check.h"

#include <stddef.h>

#ifdef __CR16CP__
#define BUS 4
#else
#define BUS 2
#endif

struct holes {
    char a;
    long b;
    char c;
};

struct bytes {
    char a[3];
};

struct named_field {
    char a;
    unsigned b : 1;
};

struct unnamed_field {
    char a;
    unsigned : 1;
};

union no_crossing {
    struct {
        unsigned a : 12, b : 8;
    } fields;
    unsigned words[2];
};

static void types(void)
{
    CHECK(_Alignof(char) == 1 && _Alignof(short) == 2 && _Alignof(int) == 2);
    CHECK(_Alignof(long) == BUS && _Alignof(void *) == BUS && _Alignof(float) == BUS);
    CHECK(_Alignof(long long) == BUS);
    CHECK(offsetof(struct holes, b) == BUS && sizeof(struct holes) == 4 + 2 * BUS);
    CHECK(_Alignof(struct holes) == BUS);
    CHECK(sizeof(struct bytes) == 3 && _Alignof(struct bytes) == 1);
    CHECK(sizeof(struct named_field) == 2 && _Alignof(struct named_field) == 2);
    CHECK(_Alignof(struct unnamed_field) == 1);
}

/* The compiler must not answer from what it believes. */
static unsigned long address(const volatile void *object)
{
    const volatile void *volatile hidden = object;

    return (unsigned long)hidden;
}

char first_byte = 1, first_string[] = "ab", second_byte = 2, second_string[] = "cd";
long first_long = 3;

int main(void)
{
    volatile char local_byte = 0;
    volatile char local_string[3] = "";
    volatile long local_long = 0;
    volatile union no_crossing bits = { .fields = { 0xabc, 0xde } };

    types();
    CHECK(address(&first_byte) != address(&second_byte) && address(&local_byte) != 0);
    CHECK(address(first_string) % 2 == 0 && address(second_string) % 2 == 0);
    CHECK(address(local_string) % 2 == 0);
    CHECK(address("ef") % 2 == 0 && address("gh") % 2 == 0);
    CHECK(address(&first_long) % BUS == 0 && address(&local_long) % BUS == 0);
    CHECK((bits.words[0] & 0xfff) == 0xabc && (bits.words[1] & 0xff) == 0xde);

    /* A reference that is not aligned works. */
    static volatile struct __attribute__((packed)) {
        char a;
        long b;
    } __attribute__((aligned(BUS))) odd = { 1, 0x12345678L };
    CHECK(address(&odd) % 2 == 0 && ++odd.b == 0x12345679L);
    return 0;
}
